#include "core/scene/creature.h"

#include <algorithm>

#include "apsis/camera.h"
#include "core/scene/palette.h"
#include "core/sim/actors/dash.h"
#include "core/sim/actors/moves.h"
#include "core/sim/tick.h"

namespace apsis {
namespace {

/// A pose or a streak that has eased below this is not drawn.
constexpr double least_shown = 0.05;

void ease_toward(double& value, double wanted, double rate, double seconds) {
    value += (wanted - value) * eased(rate, seconds);
}

/// In degrees, toward its right hand.
double wanted_lean(const MovesView& moves, double share_of_run) {
    constexpr double at_a_run = 9;
    constexpr double in_a_dash = 20;
    constexpr double in_a_swim = 40;
    constexpr double from_a_wall = 7;
    if (moves.climbing) return 0;
    if (moves.wall_sliding) return -from_a_wall * moves.wall_side;
    if (moves.dashing) return in_a_dash * share_of_run;
    return (moves.swimming ? in_a_swim : at_a_run) * share_of_run;
}

/// How fast its limbs go round, in turns a second.
double stride_rate(const CompiledLevel& compiled, const State& state) {
    constexpr double radii_in_a_stride = 6;  // The ground that both feet cover in one round.
    constexpr double radii_in_two_rungs = 4;
    constexpr double strokes_a_second = 1.6;
    const PlayerState& player = state.player;
    const Player& tuning = compiled.player_in(state.dynamic);
    if (player.on_ladder())
        return length(velocity_against_carrier(compiled, state)) / (radii_in_two_rungs * tuning.radius);
    if (player.grounded()) return player.speed / (radii_in_a_stride * tuning.radius);
    return player.swimming ? strokes_a_second : 0;
}

/// From the player back to where its dash began.
Vec2 way_dashed_from(const PlayerState& player, const Player& tuning) {
    const double share_done = 1 - static_cast<double>(player.dash.ticks_left) / dash_ticks(tuning);
    return dash_direction(player.dash, player.body.up) * (-tuning.dash_distance * std::max(share_done, 0.0));
}

}  // namespace

void Creature::follow_tick(const CompiledLevel& compiled, const State& state) {
    // Shares of its height.
    constexpr double stretch_of_a_jump = 0.25;
    constexpr double squash_of_a_landing = 0.28;
    *this = carried(state.dynamic.frames.carry(state.player.carrier, 0, 1));
    for (const Event& event : state.events) {
        if (event.type == EventType::jumped || event.type == EventType::wall_jumped) squash_ = -stretch_of_a_jump;
        if (event.type == EventType::landed) squash_ = squash_of_a_landing;
        if (event.type == EventType::died) *this = Creature(state.player.body.up);
    }
    ease(compiled, state, tick_seconds);
}

Creature Creature::carried(const Shift& shift) const {
    Creature turned = *this;
    turned.up_ = shift.turned(up_);
    turned.streak_ = shift.turned(streak_);
    return turned;
}

void Creature::ease(const CompiledLevel& compiled, const State& state, double seconds) {
    ease_pose(compiled, state, signed_share_of_run(compiled, state), seconds);
    stride_ += stride_rate(compiled, state) * seconds;
}

void Creature::rest(const CompiledLevel& compiled, const State& state, double seconds) {
    const double pace = state.player.grounded() ? 0 : signed_share_of_run(compiled, state);
    ease_pose(compiled, state, pace, seconds);
}

void Creature::ease_pose(const CompiledLevel& compiled, const State& state, double pace, double seconds) {
    // How quickly each part eases, a second. What shows where the player is steering is quick, and the rest trails.
    constexpr double up_rate = 22;
    constexpr double gaze_rate = 20;
    constexpr double pace_rate = 20;
    constexpr double pose_rate = 18;
    constexpr double lean_rate = 14;
    constexpr double squash_rate = 10;

    const PlayerState& player = state.player;
    const MovesView moves = moves_in(compiled, state);
    // On a wall it looks out, the way that a jump would go.
    double gaze = moves.wall_sliding ? -moves.wall_side : moves.facing;
    if (moves.climbing) gaze = 0;
    up_ = turned_toward(up_, player.body.up, eased(up_rate, seconds));
    ease_toward(gaze_, gaze, gaze_rate, seconds);
    ease_toward(lean_, wanted_lean(moves, pace), lean_rate, seconds);
    ease_toward(pace_, player.grounded() ? std::abs(pace) : 0, pace_rate, seconds);
    ease_toward(squash_, 0, squash_rate, seconds);
    ease_toward(climbing_, moves.climbing ? 1 : 0, pose_rate, seconds);
    ease_toward(swimming_, moves.swimming && !moves.climbing && !player.grounded() ? 1 : 0, pose_rate, seconds);
    ease_toward(sliding_, moves.wall_sliding ? moves.wall_side : 0, pose_rate, seconds);
    streak_ = moves.dashing ? way_dashed_from(player, compiled.player_in(state.dynamic))
                            : streak_ * (1 - eased(pose_rate, seconds));
}

// The numbers from here on are the drawing's proportions. Places are measured from between its feet, where y is 0.

/// The frames and sizes that its parts are drawn by.
struct Creature::Figure {
    Shapes& shapes;
    Pose ground;
    Pose leaning;
    double radius = 0;
    double half_width = 0;
    double height = 0;

    void add(const Pose& frame, Vec2 place, Vec2 half_size, double corner, Color color) {
        shapes.emplace_back(RoundBox{{{frame.to_world(place), frame.turn}, half_size}, corner, color});
    }
    void add_round(const Pose& frame, Vec2 place, Vec2 half_size, Color color) {
        add(frame, place, half_size, half_width, color);
    }
};

void Creature::draw(Shapes& shapes, Vec2 centre, const Player& tuning) const {
    const Pose upright{centre - up_ * (tuning.height / 2), right_of(up_)};
    // It leans from its feet, but a swimmer turns about its middle, feet and all.
    const Vec2 leant = rotated(upright.turn, direction(lean_));
    const Vec2 swimmer_feet = Pose{centre, leant}.to_world(Vec2{0, tuning.height / 2});
    const Vec2 feet = lerp(upright.position, swimmer_feet, swimming_);
    Figure figure{.shapes = shapes,
                  .ground = {feet, rotated(upright.turn, direction(lean_ * swimming_))},
                  .leaning = {feet, leant},
                  .radius = tuning.radius,
                  .half_width = tuning.radius * (1 + squash_ * 0.7),
                  .height = tuning.height * (1 - squash_)};
    draw_streak(shapes, centre, tuning);
    draw_feet(figure);
    draw_body(figure);
    draw_hands(figure);
}

/// Three strands, of which the middle one is the longest.
void Creature::draw_streak(Shapes& shapes, Vec2 centre, const Player& tuning) const {
    if (length(streak_) < tuning.radius) return;
    const Vec2 aside = right_of(normalized(streak_)) * (tuning.radius * 0.75);
    shapes.emplace_back(
        Line{{centre, centre + streak_ * 0.8}, {.color = palette::cream.faded(0.14), .width = tuning.radius * 2}});
    for (const double side : {-1.0, 0.0, 1.0}) {
        const Vec2 start = centre + aside * side;
        const Vec2 end = start + streak_ * (1 - 0.35 * std::abs(side));
        shapes.emplace_back(Line{{start, end}, {.color = palette::cream.faded(0.55), .width = tuning.radius * 0.2}});
    }
}

/// They stand apart at rest. At a run they swing round opposite each other, and lift on the way forward. On a ladder
/// and in water they tread in turn.
void Creature::draw_feet(Figure& figure) const {
    const double treading = std::max(climbing_, swimming_);
    for (const double side : {-1.0, 1.0}) {
        const Vec2 round = direction(stride_ * 360) * (side * figure.radius);
        const Vec2 swing = round * pace_;
        const double stance = side * figure.half_width * 0.45 * (1 - pace_) + sliding_ * figure.half_width * 0.3;
        const double lift = std::min(swing.y, 0.0) * 0.3 + round.x * 0.2 * treading;
        const Vec2 foot{stance + swing.x * 0.6, -figure.radius * 0.22 + lift};
        figure.add_round(figure.ground, foot, Vec2{0.4, 0.22} * figure.radius, palette::coral);
    }
}

void Creature::draw_body(Figure& figure) const {
    const double half_width = figure.half_width;
    const double height = figure.height;
    figure.add_round(figure.leaning, {0, -height * 0.54}, {half_width, height * 0.46}, palette::cream);

    const Vec2 scarf{0, -height * 0.38};
    const Vec2 scarf_end{-gaze_ * half_width * (0.9 + 0.3 * pace_), -height * (0.33 + 0.04 * pace_)};
    figure.add(figure.leaning, scarf, {half_width * 1.02, height * 0.065}, half_width * 0.2, palette::coral);
    figure.add_round(figure.leaning, scarf_end, {half_width * 0.3, height * 0.05}, palette::coral);

    for (const double side : {-1.0, 1.0}) {
        const Vec2 eye{half_width * (gaze_ * 0.34 + side * 0.29), -height * (0.67 + 0.08 * climbing_)};
        figure.add_round(figure.leaning, eye, {half_width * 0.15, half_width * 0.23}, palette::night);
    }
}

/// It shows hands only while it uses them: for rungs, for strokes, and against a wall, where they raise dust.
void Creature::draw_hands(Figure& figure) const {
    const auto add_hand = [&](Vec2 place, double shown) {
        if (shown > least_shown)
            figure.add_round(figure.ground, place, Vec2{0.3, 0.3} * (figure.radius * shown), palette::coral);
    };
    const Vec2 round = direction(stride_ * 360) * figure.radius;
    for (const double side : {-1.0, 1.0}) {
        add_hand({side * figure.half_width, -figure.height * 0.78 - side * round.x * 0.4}, climbing_);
        add_hand({side * (figure.half_width * 1.3 + round.x * 0.25), -figure.height * 0.5 + round.y * 0.4}, swimming_);
    }

    const double against_wall = std::abs(sliding_);
    if (against_wall <= least_shown) return;
    const double wall = std::copysign(figure.radius * 0.8, sliding_);
    add_hand({wall, -figure.height * 0.72}, against_wall);
    for (const double puff : {1.0, 2.0, 3.0}) {
        const Vec2 place{wall, -figure.height * (0.8 + 0.17 * puff)};
        const Color dust = palette::cream.faded(against_wall * 0.6 / puff);
        figure.add_round(figure.ground, place, Vec2{0.2, 0.2} * figure.radius, dust);
    }
}

}  // namespace apsis

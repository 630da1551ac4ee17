#include "core/scene/creature.h"

#include <algorithm>

#include "apsis/camera.h"
#include "core/scene/palette.h"
#include "core/sim/tick.h"

namespace apsis {

void Creature::follow_tick(const State& state, const Player& tuning) {
    notice(state);
    ease(state.player, tuning, tick_seconds);
}

void Creature::notice(const State& state) {
    // Shares of its height.
    constexpr double stretch_of_a_jump = 0.25;
    constexpr double squash_of_a_landing = 0.28;
    for (const Event& event : state.events) {
        if (event.type == EventType::jumped) squash_ = -stretch_of_a_jump;
        if (event.type == EventType::landed) squash_ = squash_of_a_landing;
        if (event.type == EventType::died) *this = Creature(state.player.body.up);
    }
    if (state.last_input.move != 0) facing_ = std::copysign(1, state.last_input.move);
}

void Creature::ease(const PlayerState& player, const Player& tuning, double seconds) {
    // How quickly each part eases, a second. What shows where the player is steering is quick, and the rest trails.
    constexpr double up_rate = 22;
    constexpr double gaze_rate = 20;
    constexpr double pace_rate = 20;
    constexpr double lean_rate = 14;
    constexpr double squash_rate = 10;
    constexpr double lean_at_a_run = 9;      // Degrees.
    constexpr double radii_in_a_stride = 6;  // The ground that both feet cover in one round.

    const double sideways = player.grounded() ? player.speed : dot(player.velocity, right_of(player.body.up));
    const double share_of_a_run = std::clamp(sideways / std::max(tuning.run_speed, 1.0), -1.0, 1.0);
    const double wanted_pace = player.grounded() ? std::abs(share_of_a_run) : 0;
    up_ = turned_toward(up_, player.body.up, eased(up_rate, seconds));
    gaze_ += (facing_ - gaze_) * eased(gaze_rate, seconds);
    lean_ += (lean_at_a_run * share_of_a_run - lean_) * eased(lean_rate, seconds);
    pace_ += (wanted_pace - pace_) * eased(pace_rate, seconds);
    squash_ -= squash_ * eased(squash_rate, seconds);
    stride_ += sideways * seconds / (radii_in_a_stride * tuning.radius);
}

// The numbers here are the drawing's proportions. Places are measured from between its feet, where y is 0.
void Creature::draw(Shapes& shapes, Vec2 centre, const Player& tuning) const {
    const double half_width = tuning.radius * (1 + squash_ * 0.7);
    const double height = tuning.height * (1 - squash_);
    const Pose ground{centre - up_ * (tuning.height / 2), right_of(up_)};
    const Pose leaning{ground.position, rotated(ground.turn, direction(lean_))};
    const double fully_round = half_width;
    const auto add_part = [&](const Pose& frame, Vec2 place, Vec2 half_size, double corner, Color color) {
        shapes.emplace_back(RoundBox{{{frame.to_world(place), frame.turn}, half_size}, corner, color});
    };

    // The feet stand apart at rest. At a run they swing round opposite each other, and lift on the way forward.
    for (const double side : {-1.0, 1.0}) {
        const Vec2 swing = direction(stride_ * 360) * (side * pace_ * tuning.radius);
        const double stance = side * half_width * 0.45 * (1 - pace_);
        const double lift = std::min(swing.y, 0.0) * 0.3;
        const Vec2 foot{stance + swing.x * 0.6, -tuning.radius * 0.22 + lift};
        add_part(ground, foot, Vec2{0.4, 0.22} * tuning.radius, fully_round, palette::coral);
    }

    const Vec2 body{0, -height * 0.54};
    add_part(leaning, body, {half_width, height * 0.46}, fully_round, palette::cream);

    const Vec2 scarf{0, -height * 0.38};
    const Vec2 scarf_end{-gaze_ * half_width * (0.9 + 0.3 * pace_), -height * (0.33 + 0.04 * pace_)};
    add_part(leaning, scarf, {half_width * 1.02, height * 0.065}, half_width * 0.2, palette::coral);
    add_part(leaning, scarf_end, {half_width * 0.3, height * 0.05}, fully_round, palette::coral);

    for (const double side : {-1.0, 1.0}) {
        const Vec2 eye{half_width * (gaze_ * 0.34 + side * 0.29), -height * 0.67};
        add_part(leaning, eye, {half_width * 0.15, half_width * 0.23}, fully_round, palette::night);
    }
}

}  // namespace apsis

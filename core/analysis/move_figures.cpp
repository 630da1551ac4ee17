#include "core/analysis/move_figures.h"

#include "core/analysis/chain_search.h"
#include "core/analysis/jump_profile.h"
#include "core/analysis/proving_ground.h"
#include "core/analysis/reach.h"
#include "core/sim/step.h"

namespace apsis {
namespace {

/// A player on a level of its own, who is given one input after another.
class Rehearsal {
public:
    /// It starts with its sole at the origin, at a share of its run speed.
    Rehearsal(const Level& level, double pace)
        : compiled_(level), state_(initial_state(compiled_, Vec2{0, -compiled_.player.height / 2})) {
        state_.player.speed = pace * compiled_.player.run_speed;
        start_ = state_.player.body.centre;
    }

    const PlayerState& player() const { return state_.player; }
    double seconds() const { return state_.tick * tick_seconds; }
    double across() const { return player().body.centre.x - start_.x; }
    double height() const { return start_.y - player().body.centre.y; }
    Stint so_far() const { return {seconds(), across()}; }

    /// For at least a tick, and until the whole has lasted a minute at most.
    void hold(const Input& input, const std::function<bool()>& is_done) {
        constexpr int most_ticks = 60 * ticks_per_second;
        do {
            step(compiled_, state_, input);
        } while (!is_done() && state_.tick < most_ticks);
    }

    void press(const Input& input) { step(compiled_, state_, input); }

private:
    CompiledLevel compiled_;
    State state_;
    Vec2 start_;
};

/// In px/s. A speed that is this near to another has reached it.
constexpr double speed_noise = 1e-6;

void measure_running(MoveFigures& figures, const Level& floor) {
    const double full_speed = floor.settings().player.run_speed - speed_noise;
    Rehearsal starting(floor, 0);
    starting.hold({.move = 1}, [&] { return starting.player().speed >= full_speed; });
    figures.start = starting.so_far();

    Rehearsal stopping(floor, 1);
    stopping.hold({}, [&] { return stopping.player().speed <= speed_noise; });
    figures.stop = stopping.so_far();

    Rehearsal turning(floor, 1);
    turning.hold({.move = -1}, [&] {
        figures.turn.distance = std::max(figures.turn.distance, turning.across());
        return -turning.player().speed >= full_speed;
    });
    figures.turn.seconds = turning.seconds();
}

double top_of(const Level& floor, Chain chain) {
    const Takeoff takeoff{{0, -floor.settings().player.height / 2}, 1, JumpKind::highest, std::move(chain)};
    return ArcTracer(floor).flight(takeoff).height;
}

double drift_of(const Level& floor) {
    Rehearsal jumping(floor, 1);
    jumping.press({.move = 1, .jump = true});
    jumping.hold({.jump = true}, [&] { return jumping.player().grounded(); });
    return jumping.across();
}

double long_fall_of(const Player& player, double gravity, double climb) {
    Rehearsal falling(proving_ground(player, gravity, {}), 0);
    falling.hold({.climb = climb}, [&] { return -falling.height() >= MoveFigures::long_fall_px; });
    return falling.seconds();
}

void measure_air(MoveFigures& figures, const Level& floor, double gravity) {
    const Player& player = floor.settings().player;
    const ChainLink jump;
    if (player.jump.run_bonus > 0) figures.standing_height = top_of(floor, {.links = {{.steer = 0}}, .pace = 0});
    if (player.air_drag > 0) figures.drift = drift_of(floor);
    if (player.air_jumps > 0) figures.air_jump_height = top_of(floor, {{jump, jump}}) - top_of(floor, {{jump}});
    figures.long_fall = long_fall_of(player, gravity, 0);
    if (player.fast_fall_speed) figures.fast_long_fall = long_fall_of(player, gravity, -1);
}

double wall_jump_reach_of(const Player& player, double gravity) {
    constexpr double wall_size = 10'000;
    const Box wall{{-player.radius - rest_gap - wall_size, -wall_size}, {-player.radius - rest_gap, wall_size}};
    Rehearsal leaving(proving_ground(player, gravity, {slab("wall", wall)}), 0);
    leaving.press({.move = -1});
    leaving.hold({.move = 1, .jump = true}, [&] { return leaving.height() < 0; });
    return leaving.across();
}

Stint dash_of(const Level& floor) {
    Rehearsal dashing(floor, 0);
    dashing.hold({.move = 1, .dash = true}, [&] { return !dashing.player().dash.active(); });
    return dashing.so_far();
}

double ladder_time_of(const Player& player, double gravity) {
    const Entity ladder{"ladder", Ladder{{player.radius, 4 * MoveFigures::ladder_px + 2 * player.height}}};
    Rehearsal climbing(proving_ground(player, gravity, {ladder}), 0);
    climbing.hold({.climb = 1}, [&] { return climbing.height() >= MoveFigures::ladder_px - rest_gap; });
    return climbing.seconds();
}

double coyote_reach_of(const Player& player, double gravity) {
    Rehearsal running(proving_ground(player, gravity, {slab("ledge", {{-player.radius, 0}, {0, 1}})}), 1);
    double reach = 0;
    running.hold({.move = 1}, [&] {
        if (running.player().has_footing()) reach = running.across();
        return !running.player().has_footing();
    });
    return reach;
}

bool has_more_than_is_chained(const Player& player, double gravity) {
    const int dashes = has_air_dash(player) ? player.air_dashes : 0;
    if (std::max(player.air_jumps, dashes) > most_air_moves) return true;
    const double seconds = (1 + player.air_jumps) * measure_jump(player, gravity).air_time +
                           dashes * (player.dash_time + player.dash_cooldown);
    return seconds > Arc::longest_seconds;
}

MoveFigures measure_each_move(const Player& player, double gravity) {
    const Level floor = proving_ground(player, gravity, {long_floor()});
    MoveFigures figures{.may_do_better = has_more_than_is_chained(player, gravity),
                        .ladder_time = ladder_time_of(player, gravity),
                        .coyote_reach = coyote_reach_of(player, gravity)};
    measure_running(figures, floor);
    measure_air(figures, floor, gravity);
    if (player.has_wall_jump()) {
        figures.wall_jump_reach = wall_jump_reach_of(player, gravity);
        figures.wall_gain = gain_on_one_wall(player, gravity);
        figures.widest_shaft = widest_shaft(player, gravity);
    }
    if (player.has_dash()) figures.dash = dash_of(floor);
    return figures;
}

}  // namespace

MoveFigures measure_moves(const Player& player, double gravity) {
    MoveFigures figures = measure_each_move(player, gravity);
    figures.widest_gap = widest_gap(player, gravity).size;
    figures.highest_ledge = highest_ledge(player, gravity).size;
    return figures;
}

MoveFigures measure_moves_quickly(const Player& player, double gravity, const MoveFigures& earlier) {
    if (!can_chain_moves(player)) return measure_moves(player, gravity);
    MoveFigures figures = measure_each_move(player, gravity);
    figures.widest_gap = earlier.widest_gap;
    figures.highest_ledge = earlier.highest_ledge;
    figures.chains_are_stale = true;
    return figures;
}

}  // namespace apsis

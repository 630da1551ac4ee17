#include "core/sim/actors/running.h"

#include <algorithm>

#include "core/sim/tick.h"

namespace apsis {
namespace {

/// How long a change of speed by the whole run speed takes on ground of that grip, if it takes `time` on plain ground.
double time_with_grip(double time, double grip) {
    // In seconds. Even a player who starts and stops at once takes this long at half the grip, and nine times it at a
    // tenth.
    constexpr double slipping_time = 0.1;
    if (grip <= 0) return Box::endless;
    return (time + slipping_time * std::max(1 - grip, 0.0)) / grip;
}

/// As much of a change of speed as fits in some seconds, at the run speed in each `time`.
double change_within(double change, double seconds, double time, const Player& tuning) {
    if (time <= 0 || tuning.run_speed <= 0) return change;
    const double most = tuning.run_speed * seconds / time;
    return std::clamp(change, -most, most);
}

/// Braking has its own time. Once the player is at rest, it speeds up for what is left of the tick.
double change_in_turn(double speed, double wanted, double grip, const Player& tuning) {
    const double turn_time = time_with_grip(*tuning.turn_time, grip);
    const double seconds_to_rest = turn_time * std::abs(speed) / tuning.run_speed;
    if (seconds_to_rest >= tick_seconds) return change_within(-speed, tick_seconds, turn_time, tuning);
    return change_within(wanted, tick_seconds - seconds_to_rest, time_with_grip(tuning.accel_time, grip), tuning) -
           speed;
}

double change_on_ground(double speed, double wanted, double grip, const Player& tuning) {
    const bool turns = wanted * speed < 0;
    if (turns && tuning.turn_time) return change_in_turn(speed, wanted, grip, tuning);
    const bool pushing = turns || std::abs(wanted) > std::abs(speed);
    const double time = time_with_grip(pushing ? tuning.accel_time : tuning.stop_time, grip);
    return change_within(wanted - speed, tick_seconds, time, tuning);
}

}  // namespace

void steer_on_ground(PlayerState& player, double move, double grip, const Player& tuning) {
    const double wanted = move * tuning.run_speed;
    double change = change_on_ground(player.speed, wanted, grip, tuning);
    if (player.slide_ticks > 0) {
        // Friction grows evenly from nothing, so the speed still to be lost falls along a parabola.
        const double whole = std::max(ticks_in(tuning.landing_slide), player.slide_ticks);
        const auto share_left = [&](int ticks) { return ticks * (2 * whole - ticks); };
        const double most =
            std::abs(wanted - player.speed) * (1 - share_left(player.slide_ticks - 1) / share_left(player.slide_ticks));
        change = std::clamp(change, -most, most);
        --player.slide_ticks;
    }
    player.speed += change;
}

double steered_in_air(double sideways, double move, const Player& tuning) {
    if (move == 0 && tuning.air_drag > 0) {
        const double most = tuning.air_drag * tick_seconds;
        return sideways - std::clamp(sideways, -most, most);
    }
    // Steering adds nothing beyond the run speed, and takes nothing from a player who is already faster.
    const double fastest_left = std::min(sideways, -tuning.run_speed);
    const double fastest_right = std::max(sideways, tuning.run_speed);
    return std::clamp(sideways + move * tuning.air_acceleration * tick_seconds, fastest_left, fastest_right);
}

void touch_down(PlayerState& player, Vec2 ground_velocity, const Player& tuning) {
    const Vec2 side = right_of(player.body.up);
    const double own = std::abs(dot(player.velocity, side));
    player.speed = std::clamp(dot(player.velocity - ground_velocity, side), -own, own);
    constexpr double margin = 1.001;  // So that rounding never makes a slide of a landing at the run speed itself.
    const bool slides = std::abs(player.speed) > tuning.run_speed * margin;
    player.slide_ticks = slides ? ticks_in(tuning.landing_slide) : 0;
    player.jump = {};
}

}  // namespace apsis

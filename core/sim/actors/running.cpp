#include "core/sim/actors/running.h"

#include <algorithm>

#include "core/sim/tick.h"

namespace apsis {

void steer_on_ground(PlayerState& player, double move, const Player& tuning) {
    const double wanted = move * tuning.run_speed;
    const bool pushing = std::abs(wanted) > std::abs(player.speed) || wanted * player.speed < 0;
    const double time = pushing ? tuning.accel_time : tuning.stop_time;
    double change = wanted - player.speed;
    if (time > 0 && tuning.run_speed > 0) {
        const double most = tuning.run_speed * tick_seconds / time;
        change = std::clamp(change, -most, most);
    }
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

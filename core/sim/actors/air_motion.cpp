#include "core/sim/actors/air_motion.h"

#include <algorithm>

#include "core/sim/actors/dash.h"
#include "core/sim/actors/jump.h"
#include "core/sim/actors/running.h"
#include "core/sim/actors/walls.h"
#include "core/sim/surfaces/water.h"
#include "core/sim/tick.h"
#include "core/sim/walker/flight.h"
#include "core/sim/walker/hanging.h"

namespace apsis {

bool AirMotion::is_sliding_on_wall() const {
    return slides_on_wall(player_, stick_.x, tuning_);
}

void AirMotion::brake_on_wall() {
    const double too_fast = -dot(player_.velocity, player_.body.up) - fastest_fall();
    if (too_fast <= 0) return;
    player_.velocity += player_.body.up * too_fast;
    if (player_.jump.mode == JumpMode::curve) player_.jump.active = false;
}

// Gravity half a step ahead, and the mean of the old and new velocity, keep heights true and orbits closed.
Vec2 AirMotion::free_move() {
    const Vec2 before = player_.velocity;
    const Vec2 pull = gravity_at(player_.body.centre + before * (tick_seconds / 2)).pull;
    const Vec2 side = right_of(player_.body.up);
    const double sideways = dot(before, side);
    player_.velocity = fallen(before + side * (steered(sideways) - sideways), pull, tick_seconds);
    return (before + player_.velocity) * (tick_seconds / 2);
}

Vec2 AirMotion::guided_move() {
    const Vec2 up = player_.body.up;
    const double before = dot(player_.velocity, right_of(up));
    const double sideways = steered(before);
    const double across = (before + sideways) / 2 * tick_seconds;
    const Rise rise = guided_rise(player_, tuning_.jump, fastest_fall());

    const GravitySample ahead = gravity_at(player_.body.centre + (right_of(up) * across + up * rise.distance) / 2);
    const Vec2 mean_up = mean_up_toward(ahead);
    Vec2 move = right_of(mean_up) * across + mean_up * rise.distance;
    player_.velocity = right_of(up) * sideways + up * rise.speed;

    // Where the jump ends within the tick, gravity has the rest.
    const double rest = tick_seconds - rise.seconds;
    if (rest > time_noise) {
        const Vec2 faster = fallen(player_.velocity, ahead.pull, rest);
        move += (up * rise.speed + (faster - player_.velocity) / 2) * rest;
        player_.velocity = faster;
    }
    return move;
}

Vec2 AirMotion::swimming_move(const Landmark& pool) {
    const Vec2 before = player_.velocity;
    const Vec2 wanted = right_of(player_.body.up) * (stick_.x * tuning_.run_speed * water_of(pool).pace);
    player_.velocity = swum(compiled_, dynamic_, player_, wanted, gravity_at(player_.body.centre).pull, pool);
    return (before + player_.velocity) * (tick_seconds / 2);
}

Vec2 AirMotion::dash_move() {
    const double speed = dash_speed(tuning_);
    player_.velocity = dash_direction(player_.dash, player_.body.up) * speed;
    const GravitySample ahead = gravity_at(player_.body.centre + player_.velocity * (tick_seconds / 2));
    return dash_direction(player_.dash, mean_up_toward(ahead)) * (speed * tick_seconds);
}

GravitySample AirMotion::gravity_at(Vec2 point) const {
    return gravity_on(compiled_, dynamic_, player_, point);
}

/// Moving by the up of half a step ahead follows a planet's curve, and so gains no height from it.
Vec2 AirMotion::mean_up_toward(const GravitySample& ahead) const {
    const Vec2 up = player_.body.up;
    const Vec2 turned = normalized(-ahead.source_pull, up);
    return ahead.source == player_.source && dot(turned, up) > gentle_turn ? turned : up;
}

double AirMotion::fastest_fall() const {
    constexpr double fast_fall_push = 0.5;  // Of the stick, downward: a diagonal counts.
    const bool falls_fast = tuning_.fast_fall_speed && stick_.y <= -fast_fall_push;
    const double in_the_open = falls_fast ? *tuning_.fast_fall_speed : tuning_.terminal_speed;
    return is_sliding_on_wall() ? std::min(in_the_open, tuning_.wall_slide_speed.value_or(0)) : in_the_open;
}

double AirMotion::steered(double sideways) const {
    return can_steer(player_) ? steered_in_air(sideways, stick_.x, tuning_) : sideways;
}

Vec2 AirMotion::fallen(Vec2 velocity, Vec2 pull, double seconds) const {
    const Vec2 felt = tuning_.fall_gravity == 1 ? pull : heavier_in_fall(velocity, pull, seconds, tuning_.fall_gravity);
    return accelerated(velocity, felt, seconds, fastest_fall());
}

}  // namespace apsis

#include "core/sim/actors/jump.h"

#include <algorithm>

#include "core/sim/tick.h"

namespace apsis {
namespace {

Rise curve_rise(JumpState& state, const Jump& jump) {
    const double before = (state.ticks - 1) * tick_seconds;
    const bool last = before + tick_seconds >= jump.duration - time_noise;
    const double time = last ? 1 : (before + tick_seconds) / jump.duration;
    const double seconds = std::clamp(jump.duration - before, 0.0, tick_seconds);
    const double value = curve_value(jump.keys, time);
    const double height = jump.height * state.scale;
    const Rise rise{.distance = height * (value - state.risen) + state.lift * seconds,
                    .speed = height * curve_slope(jump.keys, time) / jump.duration + state.lift,
                    .seconds = seconds};
    state.risen = value;
    state.active = !last;
    return rise;
}

/// The top may come in the middle of the tick, which is then part rising and part falling.
Rise accelerated_rise(double speed, const Jump& jump, double terminal_speed) {
    const double rising = std::clamp(speed / jump.deceleration, 0.0, tick_seconds);
    const double top_speed = speed - jump.deceleration * rising;
    const double falling = tick_seconds - rising;
    const double end_speed = std::max(top_speed - jump.fall_acceleration * falling, -terminal_speed);
    return {(speed + top_speed) / 2 * rising + (top_speed + end_speed) / 2 * falling, end_speed, tick_seconds};
}

}  // namespace

void start_jump(PlayerState& player, const Jump& jump) {
    player.jump = {.active = true, .mode = jump.mode, .lift = dot(player.velocity, player.body.up)};
    if (jump.mode != JumpMode::curve) player.velocity += player.body.up * jump.speed;
    player.support.reset();
    player.coyote_ticks = 0;
    player.buffer_ticks = 0;
    player.slide_ticks = 0;
}

void release_jump(PlayerState& player, const Jump& jump) {
    if (!player.jump.active || player.jump.released) return;
    player.jump.released = true;
    player.jump.scale = jump.short_hop;
    if (player.jump.mode == JumpMode::curve) return;
    const double rising = std::max(dot(player.velocity, player.body.up), 0.0);
    player.velocity -= player.body.up * (rising * (1 - jump.short_hop));
}

bool is_guided(const JumpState& jump) {
    return jump.active && jump.mode != JumpMode::impulse;
}

Rise guided_rise(PlayerState& player, const Player& tuning) {
    ++player.jump.ticks;
    if (player.jump.mode == JumpMode::curve) return curve_rise(player.jump, tuning.jump);
    return accelerated_rise(dot(player.velocity, player.body.up), tuning.jump, tuning.terminal_speed);
}

}  // namespace apsis

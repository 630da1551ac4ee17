#include "core/sim/actors/jump.h"

#include <algorithm>

#include "core/sim/tick.h"

namespace apsis {
namespace {

/// Seconds of the jump for each second of its curve. A cut to nothing ends the curve within a tick.
double time_scale(const JumpState& state, const Jump& jump) {
    constexpr double least_scale = 1e-9;
    return state.cut_at ? std::max(jump.short_hop, least_scale) : 1;
}

Rise curve_rise(JumpState& state, const Jump& jump) {
    const double before = curve_seconds(state, jump);
    ++state.ticks;
    const double stretch = time_scale(state, jump);
    const double after = before + tick_seconds / stretch;
    const bool last = after >= jump.duration - time_noise;
    const double time = last ? 1 : after / jump.duration;
    const double seconds = std::clamp((jump.duration - before) * stretch, 0.0, tick_seconds);
    const double value = curve_value(jump.keys, time);
    const double height = jump.height * state.scale;
    const Rise rise{.distance = height * (value - state.risen) + state.lift * seconds,
                    .speed = height * curve_slope(jump.keys, time) / (jump.duration * stretch) + state.lift,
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

void start_jump(PlayerState& player, const Jump& jump, double run_share) {
    const double height_scale = 1 + jump.run_bonus * run_share;
    player.jump = {
        .active = true, .mode = jump.mode, .scale = height_scale, .lift = dot(player.velocity, player.body.up)};
    // A height goes with the square of the speed.
    if (jump.mode != JumpMode::curve) player.velocity += player.body.up * (jump.speed * std::sqrt(height_scale));
    leave_footing(player);
}

void leave_footing(PlayerState& player) {
    if (player.on_ladder()) player.ladder = LadderHold::jumped_off;
    player.support.reset();
    player.coyote_ticks = 0;
    player.buffer_ticks = 0;
    player.slide_ticks = 0;
}

void release_jump(PlayerState& player, const Jump& jump) {
    if (!player.jump.active || player.jump.released) return;
    player.jump.released = true;
    player.jump.scale *= jump.short_hop;
    if (player.jump.mode == JumpMode::curve) {
        if (jump.release == JumpRelease::cut) player.jump.cut_at = player.jump.ticks;
        return;
    }
    const double rising = std::max(dot(player.velocity, player.body.up), 0.0);
    player.velocity -= player.body.up * (rising * (1 - jump.short_hop));
}

bool is_guided(const JumpState& jump) {
    return jump.active && jump.mode != JumpMode::impulse;
}

double curve_seconds(const JumpState& state, const Jump& jump) {
    const int uncut_ticks = state.cut_at.value_or(state.ticks);
    return (uncut_ticks + (state.ticks - uncut_ticks) / time_scale(state, jump)) * tick_seconds;
}

Rise guided_rise(PlayerState& player, const Jump& jump, double fastest_fall) {
    if (player.jump.mode == JumpMode::curve) return curve_rise(player.jump, jump);
    ++player.jump.ticks;
    return accelerated_rise(dot(player.velocity, player.body.up), jump, fastest_fall);
}

}  // namespace apsis

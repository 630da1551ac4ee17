#include "core/sim/actors/jump_button.h"

#include <algorithm>

#include "core/sim/actors/climbing.h"
#include "core/sim/actors/jump.h"
#include "core/sim/actors/walls.h"
#include "core/sim/mechanisms/sliders.h"
#include "core/sim/surfaces/water.h"
#include "core/sim/tick.h"

namespace apsis {
namespace {

/// What a jump keeps: the sideways speed, and the velocity of the support.
Vec2 take_off_velocity(const CompiledLevel& compiled, const State& state) {
    const PlayerState& player = state.player;
    const Vec2 side = right_of(player.body.up);
    if (!player.grounded()) return side * dot(player.velocity, side);
    const Contact& ground = *player.support;
    const double slope_cos = ground.corner ? 1 : dot(ground.normal, player.body.up);
    return side * (player.speed * slope_cos) + velocity_under(compiled, state.dynamic, player);
}

/// Its own speed, as a share of the run speed, and at most 1.
double share_of_run(const PlayerState& player, const Player& tuning) {
    if (tuning.run_speed <= 0) return 0;
    const double speed = player.grounded() ? player.speed : dot(player.velocity, right_of(player.body.up));
    return std::min(std::abs(speed) / tuning.run_speed, 1.0);
}

void make_stroke(const CompiledLevel& compiled, State& state, const Water& water) {
    PlayerState& player = state.player;
    if (player.grounded()) player.velocity = take_off_velocity(compiled, state);
    const double rising = dot(player.velocity, player.body.up);
    player.velocity += player.body.up * std::max(water.stroke - rising, 0.0);
    player.jump = {};
    leave_footing(player);
}

/// Returns the event of the jump that it made, if it could make any.
std::optional<EventType> take_off(const CompiledLevel& compiled, State& state, double move, const Water* water) {
    PlayerState& player = state.player;
    const Player& tuning = compiled.player_in(state.dynamic);
    if (water && is_head_under_water(compiled, state.dynamic.frames, player.body)) {
        make_stroke(compiled, state, *water);
        return EventType::jumped;
    }
    const double run_share = share_of_run(player, tuning);
    EventType event = EventType::jumped;
    if (player.on_ladder()) {
        player.velocity = with_ladders_velocity(compiled, state, right_of(player.body.up) * (move * tuning.run_speed));
    } else if (player.has_footing()) {
        player.velocity = take_off_velocity(compiled, state);
    } else if (may_jump_from_wall(player, tuning)) {
        push_off_wall(player, tuning);
        event = EventType::wall_jumped;
    } else if (player.air_jumps_used < tuning.air_jumps) {
        ++player.air_jumps_used;
        player.velocity = take_off_velocity(compiled, state);
    } else {
        return std::nullopt;
    }
    start_jump(player, tuning.jump, run_share);
    return event;
}

/// At what it has pushed off from: its sole, or the wall.
Event jump_event(EventType type, const PlayerState& player, int wall_side) {
    const Capsule& body = player.body;
    if (type == EventType::jumped)
        return {.type = type, .position = body.foot() - body.up * body.radius, .normal = body.up};
    const Vec2 from_wall = right_of(body.up) * -wall_side;
    return {.type = type, .position = body.centre - from_wall * body.radius, .normal = from_wall};
}

}  // namespace

bool work_jump_button(const CompiledLevel& compiled, State& state, bool held, double move, const Water* water) {
    PlayerState& player = state.player;
    const Player& tuning = compiled.player_in(state.dynamic);
    if (held && !state.last_input.jump) player.buffer_ticks = ticks_in(tuning.jump_buffer) + 1;

    // A press waits for the end of a dash, however long that is.
    std::optional<EventType> made;
    const int wall_side = player.wall.side;
    if (player.buffer_ticks > 0 && !player.dash.active()) {
        made = take_off(compiled, state, move, water);
        player.buffer_ticks = std::max(player.buffer_ticks - 1, 0);
    }
    if (made) state.events.push_back(jump_event(*made, player, wall_side));
    if (!held) release_jump(player, tuning.jump);

    // A jump out of the water earns no coyote time, though its first ticks are in it.
    const bool is_held_up = player.is_held_up() && !player.jump.active;
    player.coyote_ticks = is_held_up ? ticks_in(tuning.coyote_time) : std::max(player.coyote_ticks - 1, 0);
    return made.has_value();
}

}  // namespace apsis

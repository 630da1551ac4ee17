#include "core/sim/actors/climbing.h"

#include <algorithm>
#include "core/sim/surfaces/ladders.h"
#include "core/sim/tick.h"
#include "core/sim/walker/flight.h"
#include "core/sim/walker/foot_sensor.h"

namespace apsis {
namespace {

/// In px. A ladder that goes on further than this under the sole leads through one-way ground there. One that is only
/// sunk a little into such a floor ends on it.
constexpr double least_way_down = 4;

bool ladder_leads_down(const CompiledLevel& compiled, const Frames& frames, const Capsule& body) {
    return ladder_at(compiled, frames, body.foot() - body.up * (body.radius + least_way_down)) != nullptr;
}

/// Whether one who stands is over a ladder, with only its top or other one-way ground in the way.
bool can_climb_down(const CompiledLevel& compiled, const State& state) {
    const Capsule& body = state.player.body;
    if (!ladder_leads_down(compiled, state.dynamic.frames, body)) return false;
    Surroundings around = compiled.surroundings(state.dynamic, body.centre, compiled.gait_in(state.dynamic).reach());
    around.remove_one_way();
    // The round foot slides off a corner, and so finds its way into a narrow shaft.
    const std::optional<Hit> floor = around.sweep(body, body.up * -least_way_down);
    return !floor || floor->contact.corner;
}

bool takes_hold(const CompiledLevel& compiled, const State& state, double climb) {
    const PlayerState& player = state.player;
    if (climb == 0) return false;
    if (player.grounded() && climb < 0) return can_climb_down(compiled, state);
    return ladder_at(compiled, state.dynamic.frames, player.body.centre) != nullptr;
}

bool has_floor_within_a_step(const Capsule& body, const Gait& gait, const Surroundings& around) {
    const std::optional<Hit> below = around.sweep(body, body.up * -(gait.step_height + touch_gap));
    return below && gait.stands_on(below->contact.normal, body.up);
}

/// The way to the ladder's middle, if something overhead stops the climb here and would not there.
std::optional<Vec2> way_round_overhang(const Capsule& body, Vec2 middle, Vec2 axis, double stride,
                                       const Surroundings& around) {
    if (!around.sweep(body, axis * stride)) return std::nullopt;
    const Vec2 to_middle = without(middle - body.centre, axis);
    // Its centre is on the ladder, so a radius clears whatever lies beside that.
    const Vec2 aside = normalized(to_middle) * std::min(length(to_middle), body.radius + rest_gap);
    if (around.sweep(body.moved(aside), axis * body.radius)) return std::nullopt;
    return normalized(aside) * std::min(length(aside), stride);
}

/// After the sole has risen past the top by `risen` at most, sets it down on that.
void step_onto_top(PlayerState& player, Vec2 axis, double risen, const Gait& gait, const Surroundings& around) {
    around.advance(player.body, axis * -(risen + touch_gap));
    player.support = sense_footing(player.body, gait, around).support;
}

}  // namespace

const Landmark* ladder_held_by(const CompiledLevel& compiled, const DynamicState& dynamic, const Capsule& body) {
    if (const Landmark* at_centre = ladder_at(compiled, dynamic.frames, body.centre)) return at_centre;
    const Landmark* found = nullptr;
    compiled.ladder_index.query(dynamic.frames, body.bounds(), [&](int index) {
        const TurnedBox box = compiled.ladders[index].box(dynamic.frames);
        const Vec2 sole = body.foot() - side_toward(box, body.up) * body.radius;
        const Vec2 from = box.pose.to_local(body.centre);
        const auto [first, last] = Box{-box.half, box.half}.clip(from, box.pose.to_local(sole) - from, 1);
        if (first <= last) found = &compiled.ladders[index];
    });
    return found;
}

Vec2 with_ladders_velocity(const CompiledLevel& compiled, const State& state, Vec2 own) {
    const PlayerState& player = state.player;
    const Landmark* ladder =
        state.dynamic.frames.empty() ? nullptr : ladder_held_by(compiled, state.dynamic, player.body);
    return ladder ? state.dynamic.frames.converted(own, ladder->frame, compiled.air_frame(player), player.body.centre)
                  : own;
}

bool could_take_ladder(const CompiledLevel& compiled, const State& state) {
    if (compiled.ladders.empty() || state.player.on_ladder()) return false;
    return takes_hold(compiled, state, 1) || (state.player.grounded() && takes_hold(compiled, state, -1));
}

void update_ladder_hold(const CompiledLevel& compiled, State& state, double climb) {
    PlayerState& player = state.player;
    if (player.ladder != LadderHold::none) {
        // One who has jumped off takes no hold again while it rises past the same ladder, though it still presses up.
        const bool is_rising = !player.grounded() && dot(player.velocity, player.body.up) > 0;
        const bool lasts = ladder_held_by(compiled, state.dynamic, player.body) && (player.on_ladder() || is_rising);
        if (lasts) return;
        player.ladder = LadderHold::none;
    }
    if (!takes_hold(compiled, state, climb)) return;
    player.ladder = LadderHold::held;
    player.support.reset();
    player.velocity = {};
    player.jump = {};
    player.slide_ticks = 0;
    player.hanging_ticks = 0;
}

Surroundings climb_ladder(const CompiledLevel& compiled, State& state, Vec2 stick) {
    PlayerState& player = state.player;
    Capsule& body = player.body;
    const Player& tuning = compiled.player_in(state.dynamic);
    const Gait& gait = compiled.gait_in(state.dynamic);
    const double stride = tuning.climb_speed * tick_seconds;
    Surroundings around =
        compiled.surroundings(state.dynamic, body.centre, gait.reach() + 2 * stride + tuning.corner_correction);
    const bool goes_through_floors = stick.y < 0 && ladder_leads_down(compiled, state.dynamic.frames, body);
    if (goes_through_floors) around.remove_one_way();

    // One who stands on the top holds nothing yet.
    const Landmark* ladder = ladder_held_by(compiled, state.dynamic, body);
    const Vec2 axis = ladder ? side_toward(ladder->box(state.dynamic.frames), body.up) : body.up;
    Vec2 sideways = right_of(axis) * (stick.x * stride);
    const bool is_at_side = !ladder_held_by(compiled, state.dynamic, body.moved(sideways));
    const bool steps_off = is_at_side && stick.y <= 0 && has_floor_within_a_step(body.moved(sideways), gait, around);
    if (is_at_side && !steps_off) sideways = {};
    if (ladder && stick.y > 0)
        sideways = way_round_overhang(body, ladder->box(state.dynamic.frames).pose.position, axis, stride, around)
                       .value_or(sideways);

    const Vec2 start = body.centre;
    const FlightRules rules{.jumping = true, .skims = true, .corner_correction = tuning.corner_correction};
    fly(player, axis * (stick.y * stride) + sideways, rules, gait, around);
    player.velocity = with_ladders_velocity(compiled, state, (body.centre - start) / tick_seconds);

    if (stick.y > 0 && !ladder_held_by(compiled, state.dynamic, body))
        step_onto_top(player, axis, stick.y * stride, gait, around);
    if (stick.y < 0) {
        const std::optional<Contact> floor = sense_footing(body, gait, around).support;
        const bool slides_off_it = floor && floor->corner && goes_through_floors;
        if (!slides_off_it) player.support = floor;
    }
    if (player.grounded() || !ladder_held_by(compiled, state.dynamic, body)) player.ladder = LadderHold::none;
    return around;
}

}  // namespace apsis

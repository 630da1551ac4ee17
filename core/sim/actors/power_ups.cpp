#include "core/sim/actors/power_ups.h"

#include "core/level/tuning.h"
#include "core/sim/game/orders.h"
#include "core/sim/game/spares.h"
#include "core/sim/walker/fitting.h"

namespace apsis {
namespace {

const SharedValue<Grants>& grants_of(const CompiledLevel& compiled, int landmark) {
    return compiled.landmarks[landmark].entity->as<Pickup>()->grants;
}

/// Works out the rest from its pickups, in the memory that it has. Null if nothing is granted.
std::shared_ptr<const GrantedTuning> worked_out(std::shared_ptr<GrantedTuning> granted, const CompiledLevel& compiled,
                                                const Orders* orders) {
    const bool is_tuned_by_game = orders && orders->tuning;
    if (granted->pickups.empty() && !is_tuned_by_game) return nullptr;
    granted->player = compiled.player;
    for (const int pickup : granted->pickups) lay_grants(granted->player, *grants_of(compiled, pickup));
    if (is_tuned_by_game) lay_grants(granted->player, *orders->tuning);
    granted->follow_player();
    return granted;
}

/// Only its pickups are set: to those taken so far.
std::shared_ptr<GrantedTuning> next_tuning(const DynamicState& dynamic, Spares* spares) {
    std::shared_ptr<GrantedTuning> next = spares ? spares->tunings.take() : std::make_shared<GrantedTuning>();
    next->pickups.clear();
    if (dynamic.granted) next->pickups = dynamic.granted->pickups;
    return next;
}

}  // namespace

std::shared_ptr<const GrantedTuning> granted_by(const CompiledLevel& compiled, std::vector<int> pickups,
                                                const Orders* orders) {
    return worked_out(std::make_shared<GrantedTuning>(GrantedTuning{std::move(pickups)}), compiled, orders);
}

void regrant(const CompiledLevel& compiled, DynamicState& dynamic, Spares* spares) {
    const bool is_plain = !dynamic.granted && !(dynamic.orders && dynamic.orders->tuning);
    if (!is_plain) dynamic.granted = worked_out(next_tuning(dynamic, spares), compiled, dynamic.orders.get());
}

void fit_to_new_gait(const CompiledLevel& compiled, State& state, const Gait& old_gait) {
    const Gait& gait = compiled.gait_in(state.dynamic);
    if (gait.radius == old_gait.radius && gait.half_axis == old_gait.half_axis) return;
    shrink_body(state.player.body, gait);
    state.physics = {};  // The rigid bodies have the player's old shape.
}

void take_power_up(const CompiledLevel& compiled, State& state, int landmark, Spares* spares) {
    if (!grants_of(compiled, landmark)) return;
    DynamicState& dynamic = state.dynamic;
    const Gait old_gait = compiled.gait_in(dynamic);
    std::shared_ptr<GrantedTuning> next = next_tuning(dynamic, spares);
    next->pickups.push_back(landmark);
    dynamic.granted = worked_out(std::move(next), compiled, dynamic.orders.get());
    fit_to_new_gait(compiled, state, old_gait);
}

void grant_again(const CompiledLevel& compiled, State& state) {
    regrant(compiled, state.dynamic);
    if (!state.at_checkpoint || !(state.at_checkpoint->granted || state.at_checkpoint->orders)) return;
    DynamicState saved = *state.at_checkpoint;
    regrant(compiled, saved);
    state.at_checkpoint = std::make_shared<const DynamicState>(std::move(saved));
}

}  // namespace apsis

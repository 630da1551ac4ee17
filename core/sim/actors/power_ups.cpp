#include "core/sim/actors/power_ups.h"

#include "core/level/tuning.h"
#include "core/sim/game/orders.h"
#include "core/sim/walker/fitting.h"

namespace apsis {
namespace {

const SharedValue<Grants>& grants_of(const CompiledLevel& compiled, int landmark) {
    return compiled.landmarks[landmark].entity->as<Pickup>()->grants;
}

std::vector<int> power_ups_taken(const DynamicState& dynamic) {
    return dynamic.granted ? dynamic.granted->pickups : std::vector<int>();
}

}  // namespace

std::shared_ptr<const GrantedTuning> granted_by(const CompiledLevel& compiled, std::vector<int> pickups,
                                                const Orders* orders) {
    const bool is_tuned_by_game = orders && orders->tuning;
    if (pickups.empty() && !is_tuned_by_game) return nullptr;
    Player player = compiled.player;
    for (const int pickup : pickups) player = with_grants(player, *grants_of(compiled, pickup));
    if (is_tuned_by_game) player = with_grants(player, *orders->tuning);
    return granted_tuning_of(std::move(player), std::move(pickups));
}

void regrant(const CompiledLevel& compiled, DynamicState& dynamic) {
    dynamic.granted = granted_by(compiled, power_ups_taken(dynamic), dynamic.orders.get());
}

void fit_to_new_gait(const CompiledLevel& compiled, State& state, const Gait& old_gait) {
    const Gait& gait = compiled.gait_in(state.dynamic);
    if (gait.radius == old_gait.radius && gait.half_axis == old_gait.half_axis) return;
    shrink_body(state.player.body, gait);
    state.physics = {};  // The rigid bodies have the player's old shape.
}

void take_power_up(const CompiledLevel& compiled, State& state, int landmark) {
    if (!grants_of(compiled, landmark)) return;
    DynamicState& dynamic = state.dynamic;
    const Gait old_gait = compiled.gait_in(dynamic);
    std::vector<int> pickups = power_ups_taken(dynamic);
    pickups.push_back(landmark);
    dynamic.granted = granted_by(compiled, std::move(pickups), dynamic.orders.get());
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

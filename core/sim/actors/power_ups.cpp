#include "core/sim/actors/power_ups.h"

#include "core/level/tuning.h"
#include "core/sim/walker/fitting.h"

namespace apsis {
namespace {

const SharedValue<Grants>& grants_of(const CompiledLevel& compiled, int landmark) {
    return compiled.landmarks[landmark].entity->as<Pickup>()->grants;
}

}  // namespace

std::shared_ptr<const GrantedTuning> granted_by(const CompiledLevel& compiled, std::vector<int> pickups) {
    if (pickups.empty()) return nullptr;
    GrantedTuning granted{std::move(pickups), compiled.player};
    for (const int pickup : granted.pickups) granted.player = with_grants(granted.player, *grants_of(compiled, pickup));
    granted.gait = gait_of(granted.player);
    granted.curve_peak = peak_time(granted.player.jump.keys);
    granted.likeness = tuning_hash(granted.player);
    return std::make_shared<const GrantedTuning>(std::move(granted));
}

void take_power_up(const CompiledLevel& compiled, State& state, int landmark) {
    if (!grants_of(compiled, landmark)) return;
    DynamicState& dynamic = state.dynamic;
    const Gait old_gait = compiled.gait_in(dynamic);
    std::vector<int> pickups = dynamic.granted ? dynamic.granted->pickups : std::vector<int>();
    pickups.push_back(landmark);
    dynamic.granted = granted_by(compiled, std::move(pickups));

    const Gait& gait = dynamic.granted->gait;
    if (gait.radius == old_gait.radius && gait.half_axis == old_gait.half_axis) return;
    shrink_body(state.player.body, gait);
    state.physics = {};  // The rigid bodies have the player's old shape.
}

void grant_again(const CompiledLevel& compiled, State& state) {
    if (state.dynamic.granted) state.dynamic.granted = granted_by(compiled, state.dynamic.granted->pickups);
    if (!state.at_checkpoint || !state.at_checkpoint->granted) return;
    DynamicState saved = *state.at_checkpoint;
    saved.granted = granted_by(compiled, saved.granted->pickups);
    state.at_checkpoint = std::make_shared<const DynamicState>(std::move(saved));
}

}  // namespace apsis

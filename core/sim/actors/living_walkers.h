#pragma once

#include "core/sim/compiled_level.h"

namespace apsis {

/// Calls `visit(walker, gait, entity, dead)` for each enemy and each puppet that lives. Setting `dead` kills it.
template <class AnyState, class Visit>
void for_each_living_creature(const CompiledLevel& compiled, AnyState& state, Visit visit) {
    for (std::size_t i = 0; i < compiled.enemies.size(); ++i) {
        auto& enemy = state.dynamic.enemies[i];
        if (!enemy.dead) visit(enemy, compiled.enemies[i].gait, *compiled.enemies[i].entity, enemy.dead);
    }
    for (auto& puppet : state.puppets) {
        if (!puppet.dead) visit(puppet.player, puppet.tuning->gait, *puppet.entity, puppet.dead);
    }
}

/// Calls `visit(walker, gait)` for the player, and then for those.
template <class AnyState, class Visit>
void for_each_living_walker(const CompiledLevel& compiled, AnyState& state, Visit visit) {
    visit(state.player, compiled.gait_in(state.dynamic));
    for_each_living_creature(compiled, state,
                             [&](auto& walker, const Gait& gait, const Entity&, bool) { visit(walker, gait); });
}

}  // namespace apsis

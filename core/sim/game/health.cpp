#include "core/sim/game/health.h"

#include <algorithm>

namespace apsis {

Health health_of(const State& state, const Entity* entity) {
    const auto found = std::ranges::find(state.healths, entity, &Health::entity);
    return found == state.healths.end() ? Health{entity} : *found;
}

Health& health_to_change(State& state, const Entity* entity) {
    const auto found = std::ranges::find(state.healths, entity, &Health::entity);
    return found == state.healths.end() ? state.healths.emplace_back(Health{entity}) : *found;
}

void heal(State& state, const Entity* entity) {
    const auto found = std::ranges::find(state.healths, entity, &Health::entity);
    if (found != state.healths.end()) *found = {.entity = entity, .most = found->most, .left = found->most};
}

void run_down_safety(State& state) {
    for (Health& health : state.healths) health.safe_ticks = std::max(health.safe_ticks - 1, 0);
}

}  // namespace apsis

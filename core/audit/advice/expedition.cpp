#include "core/audit/advice/expedition.h"

#include <algorithm>

#include "core/sim/step.h"
#include "core/solver/carried.h"
#include "core/solver/moves/abilities.h"
#include "core/solver/solve.h"

namespace apsis::advising {

std::int64_t steps_to_compile(const Level& level) {
    constexpr std::int64_t steps_for_any_level = 500;
    constexpr std::int64_t steps_for_an_entity = 10;
    return steps_for_any_level + steps_for_an_entity * static_cast<std::int64_t>(level.entities().size());
}

std::int64_t steps_for_a_place(const CompiledLevel& compiled) {
    constexpr std::int64_t plain_steps = 30'000;  // Some sixty turns of walking and jumping.
    const bool has_many_moves = has_air_moves(compiled.player) || !Objectives(compiled).power_ups.empty();
    const bool has_waits =
        !compiled.frame_tree.empty() || compiled.level.entities().first_of(kinds_of<Platform>) != nullptr;
    const bool has_props = !compiled.props.empty();
    return plain_steps *
           (1 + static_cast<int>(has_many_moves) + static_cast<int>(has_waits) + static_cast<int>(has_props));
}

Expedition::Expedition(const Level& level, Budget& budget)
    : compiled_(level), guide_(compiled_), search_(guide_, initial_state(compiled_), {}, true) {
    budget.spend(steps_to_compile(level) + steps_for_a_guide);
}

std::optional<Replay> Expedition::search(std::span<const Replay> leads, int patience, Budget& budget) {
    for (const Replay& lead : leads) {
        std::optional<Replay> route = winning_part(compiled_, lead, budget);
        if (route) return route;
        search_.follow(lead);
    }

    // A search that has come a long way shares its turns among more places, so it is given longer.
    const std::int64_t least_wait = patience * steps_for_a_place(compiled_);
    std::int64_t steps_at_new_ground = search_.steps();
    const auto has_stalled = [&] {
        return search_.steps() - steps_at_new_ground >= std::max(least_wait, steps_at_new_ground / 2);
    };
    while (!has_stalled() && !budget.is_spent() && !search_.is_out_of_memory(budget)) {
        const std::optional<Replay> found = search_.expand(budget);
        std::optional<Replay> route = found ? winning_part(compiled_, *found, budget) : std::nullopt;
        if (route) return route;
        if (has_found_new_ground()) steps_at_new_ground = search_.steps();
    }
    return std::nullopt;
}

bool Expedition::has_found_new_ground() {
    constexpr double place_size = 48;  // Px: a few strides.
    const std::size_t places_before = places_.size();
    for (; nodes_seen_ < tree().size(); ++nodes_seen_) {
        const State& state = tree()[nodes_seen_].state;
        if (!state.player.is_held_up()) continue;
        const Situation situation(state.dynamic, guide_.wired_switches);
        const int pickups_left = guide_.objectives.pickups_may_help ? state.dynamic.pickups_left : 0;
        places_.insert(combined_key(situation.stage, situation.keys_left, pickups_left,
                                    player_cell_key(compiled_, state, place_size)));
    }
    return places_.size() > places_before;
}

std::optional<Replay> winning_part(const CompiledLevel& compiled, const Replay& route, Budget& budget) {
    budget.spend(route.ticks());
    return part_that_meets(compiled, {}, route, [&] { return budget.is_interrupted(); });
}

}  // namespace apsis::advising

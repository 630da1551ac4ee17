#include "core/solver/search/turn.h"

#include <algorithm>

#include "core/analysis/recording.h"
#include "core/solver/carried.h"
#include "core/solver/moves/abilities.h"
#include "core/solver/moves/random_moves.h"
#include "core/solver/moves/standard_moves.h"
#include "core/solver/moves/waiting_moves.h"

namespace apsis {

std::int64_t play_turn(const CompiledLevel& compiled, const Quest& quest, const Turn& turn, const State& from,
                       Visits& visits, const MoveRunner::Arrive& arrive) {
    std::int64_t steps = 0;
    const TryMove try_move = [&](const Move& move) {
        MoveRunner runner(compiled, quest, from, visits, arrive);
        move(runner);
        runner.finish();
        // A move that ran no tick still counts, so that a budget of steps always ends the search.
        steps += std::max(runner.ticks(), 1);
    };

    if (turn.errand) try_move(*turn.errand);
    if (turn.earlier_turns == 0) {
        try_standard_moves(compiled, from, try_move);
        if (turn.watches) try_watching_a_round(compiled, from, try_move);
    } else {
        Noise noise(combined_key(turn.node, turn.earlier_turns));
        try_random_moves(compiled, from, noise, try_move);
    }
    return steps;
}

Turn TurnDealer::deal(SearchTree& tree, NodeIndex node) {
    Turn turn{.node = node, .earlier_turns = tree[node].expansions};
    if (turn.earlier_turns == 0) turn.watches = is_new_lookout(tree[node].state);
    ++tree[node].expansions;
    return turn;
}

bool TurnDealer::is_new_lookout(const State& state) {
    constexpr double lookout_size = 64;  // Px: a short walk, which can be made at any point of a round.
    if (!can_stay(state.player)) return false;
    const Situation situation(state.dynamic, guide_.wired_switches);
    const int pickups_left = guide_.objectives.pickups_may_help ? state.dynamic.pickups_left : 0;
    const std::uint64_t cell = player_cell_key(guide_.compiled, state, lookout_size);
    return lookouts_.insert(combined_key(situation.whole, pickups_left, cell)).second;
}

int turns_that_fit(const State& state, std::size_t bytes) {
    constexpr std::size_t states_of_a_turn = 64;  // With forks. Only a long watch gives more.
    constexpr std::size_t most_turns = 64;        // Enough to keep sixteen cores busy, though turns differ in length.
    return static_cast<int>(std::clamp<std::size_t>(bytes / (states_of_a_turn * bytes_of(state)), 1, most_turns));
}

}  // namespace apsis

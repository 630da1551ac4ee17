#include "core/solver/search/following.h"

#include <algorithm>
#include "core/analysis/recording.h"
#include "core/solver/moves/abilities.h"
#include "core/solver/moves/move_runner.h"

namespace apsis {

std::vector<SearchNode> nodes_along(const CompiledLevel& compiled, const Quest& quest, const State& start,
                                    const Replay& route, Visits& visits) {
    constexpr int fewest_ticks = 12;                           // A few strides.
    constexpr int most_ticks = 120;                            // A long flight is cut in mid-air.
    constexpr std::size_t most_bytes = std::size_t{1} << 20U;  // Minutes of play, in a level of the usual size.
    const std::size_t most_nodes = std::max<std::size_t>(most_bytes / bytes_of(start), 1);
    const std::vector<Input> inputs = route.between(0, static_cast<int>(most_nodes) * most_ticks);
    const MoveRunner::Arrive no_forks = [](const State&, const std::vector<HeldInput>&) {};

    std::vector<SearchNode> nodes;
    auto next = inputs.begin();
    while (next != inputs.end() && nodes.size() < most_nodes) {
        MoveRunner runner(compiled, quest, nodes.empty() ? start : nodes.back().state, visits, no_forks);
        while (next != inputs.end() && !runner.is_over() && runner.ticks() < most_ticks) {
            runner.tick_aimed(*next);
            ++next;
            if (runner.ticks() >= fewest_ticks && can_stay(runner.player())) break;
        }
        if (runner.ticks() == 0) break;
        nodes.push_back({.state = runner.state(), .inputs = runner.inputs()});
    }
    return nodes;
}

}  // namespace apsis

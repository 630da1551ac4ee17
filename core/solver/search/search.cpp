#include "core/solver/search/search.h"

#include <algorithm>

#include "core/analysis/recording.h"
#include "core/sim/likeness.h"
#include "core/sim/step.h"
#include "core/solver/moves/random_moves.h"
#include "core/solver/moves/standard_moves.h"

namespace apsis {
namespace {

int ticks_left_on_timers(const State& state) {
    int ticks = 0;
    for (const SwitchState& button : state.dynamic.switches) ticks += button.ticks_left;
    return ticks;
}

}  // namespace

Search::Search(const CompiledLevel& compiled, bool maps_ground)
    : compiled_(compiled),
      objectives_(compiled),
      wired_switches_(wired_switches_of(compiled)),
      subgoal_finder_(compiled, objectives_, wired_switches_),
      visits_(compiled, maps_ground),
      novelty_(objectives_.pickups_may_help) {
    add_node({.state = initial_state(compiled)});
    visits_.note(tree_.front().state);
}

std::optional<Replay> Search::expand() {
    const NodeIndex index = pick_node();
    SearchNode& node = tree_[index];
    std::optional<Replay> route;

    const TryMove try_move = [&](const Move& move) {
        MoveRunner runner(compiled_, node.state, visits_);
        move(runner);
        // A move that ran no tick still counts, so that a budget of steps always ends the search.
        steps_ += std::max(runner.ticks(), 1);

        const bool leads_nowhere = runner.ticks() == 0 || runner.state().deaths > 0;
        if (route || leads_nowhere) return;
        if (runner.state().won) {
            route = route_through(index, runner.take_inputs());
        } else {
            add_if_new(runner, index);
        }
    };

    if (node.expansions == 0) {
        try_standard_moves(compiled_, node.state, try_move);
    } else {
        try_random_moves(compiled_, node.state, noise_, try_move);
    }
    ++node.expansions;
    return route;
}

NodeIndex Search::pick_node() {
    // Most levels are won by heading for something, so exploring gets only one turn in so many.
    constexpr int turns_per_exploration = 3;
    ++expansions_;
    if (expansions_ % turns_per_exploration == 0) return novelty_.pick(tree_);
    return greedy_.pick(tree_);
}

void Search::add_if_new(MoveRunner& runner, NodeIndex parent) {
    // Of two states that are alike, the one with more time on its timed switches is better. A gain of only a few ticks
    // is not worth searching all that follows again.
    constexpr int least_ticks_gained = 6;
    const int ticks_left = ticks_left_on_timers(runner.state());
    const auto [seen, is_new] = seen_.try_emplace(likeness_key(compiled_, runner.state()), ticks_left);
    const bool gains_time = ticks_left >= seen->second + least_ticks_gained;
    if (!is_new && !gains_time) return;
    seen->second = ticks_left;

    SearchNode node{runner.take_state(), parent, runner.take_inputs()};
    node.state.physics = {};  // It is large, and moves run on copies, which build their own.
    add_node(std::move(node));
}

void Search::add_node(SearchNode node) {
    // Estimates, with the slack of their containers. A node's includes its entry among the states that have been seen.
    constexpr std::size_t bytes_of_a_node = 320;
    constexpr std::size_t bytes_of_an_input = 40;
    tree_bytes_ += bytes_of_a_node + bytes_of(node.state) + bytes_of_an_input * node.inputs.size();

    const auto index = static_cast<NodeIndex>(tree_.size());
    tree_.push_back(std::move(node));
    const State& state = tree_.back().state;
    const Situation situation(state.dynamic, wired_switches_);
    for (const Subgoal& subgoal : subgoal_finder_.subgoals_of(state, situation))
        greedy_.add(index, state.tick, subgoal);
    novelty_.add(index, state, situation);
}

Replay Search::route_through(NodeIndex node, const std::vector<HeldInput>& last_move) const {
    std::vector<NodeIndex> path;
    for (NodeIndex index = node; index != no_node; index = tree_[index].parent) path.push_back(index);
    std::ranges::reverse(path);

    Replay route;
    for (const NodeIndex index : path) {
        const std::vector<HeldInput>& move = tree_[index].inputs;
        route.inputs.insert(route.inputs.end(), move.begin(), move.end());
    }
    route.inputs.insert(route.inputs.end(), last_move.begin(), last_move.end());
    return route;
}

}  // namespace apsis

#include "core/solver/search/search.h"

#include <algorithm>

#include "core/analysis/recording.h"
#include "core/sim/likeness.h"
#include "core/sim/step.h"
#include "core/solver/carried.h"
#include "core/solver/moves/abilities.h"
#include "core/solver/moves/random_moves.h"
#include "core/solver/moves/standard_moves.h"
#include "core/solver/moves/waiting_moves.h"

namespace apsis {
namespace {

/// What a state has in hand that its likeness leaves out, in ticks: the time on its timed switches and on the ledge
/// underfoot, less a charge for each ledge that it has broken, each power-up that it has used, and the time for which
/// movers have run.
int reserve_of(const CompiledLevel& compiled, const State& state) {
    constexpr int most_ticks_on_ledge = ticks_per_second;  // More is time enough.
    constexpr int worth_of_a_thing = 2 * most_ticks_on_ledge;
    // So one that is four seconds earlier is kept, and a route seldom waits a whole round longer than it must.
    constexpr int clock_ticks_to_one = 40;
    const DynamicState& dynamic = state.dynamic;
    int ticks = -dynamic.clock / clock_ticks_to_one;
    for (const SwitchState& button : dynamic.switches) ticks += button.ticks_left;
    for (const LedgeState& ledge : dynamic.ledges) {
        if (ledge.phase != LedgeState::Phase::whole) ticks -= worth_of_a_thing;
    }
    const LedgeIndex underfoot = compiled.ledge_under(state.player);
    if (underfoot != no_ledge) ticks += std::min(dynamic.ledges[underfoot].ticks_left, most_ticks_on_ledge);
    if (dynamic.granted) ticks -= worth_of_a_thing * static_cast<int>(dynamic.granted->pickups.size());
    return ticks;
}

}  // namespace

Search::Search(const CompiledLevel& compiled, bool maps_ground)
    : compiled_(compiled),
      objectives_(compiled),
      wired_switches_(compiled),
      subgoal_finder_(compiled, objectives_, wired_switches_),
      visits_(compiled, maps_ground),
      novelty_(compiled, objectives_.pickups_may_help) {
    add_node({.state = initial_state(compiled)});
    visits_.note(tree_.front().state);
}

std::optional<Replay> Search::expand() {
    const NodeIndex index = pick_node();
    SearchNode& node = tree_[index];
    std::optional<Replay> route;

    const MoveRunner::KeepFork keep_fork = [&](const State& state, const std::vector<HeldInput>& inputs) {
        const bool is_new = admit(state);
        if (is_new) add_node({state, index, inputs});
    };
    const TryMove try_move = [&](const Move& move) {
        MoveRunner runner(compiled_, node.state, visits_, keep_fork);
        move(runner);
        // A move that ran no tick still counts, so that a budget of steps always ends the search.
        steps_ += std::max(runner.ticks(), 1);

        const bool leads_nowhere = runner.ticks() == 0 || runner.state().deaths > 0;
        if (route || leads_nowhere) return;
        if (runner.state().won) {
            route = route_through(index, runner.take_inputs());
            return;
        }
        const bool is_new = admit(runner.state());
        if (is_new) add_node({runner.take_state(), index, runner.take_inputs()});
    };

    if (node.expansions == 0) {
        try_standard_moves(compiled_, node.state, try_move);
        if (is_new_lookout(node.state)) try_watching_a_round(compiled_, node.state, try_move);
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

bool Search::admit(const State& state) {
    // Of two states that are alike, the one with more in reserve is better. A gain of only a few ticks is not worth
    // searching all that follows again.
    constexpr int least_ticks_gained = 6;
    const int reserve = reserve_of(compiled_, state);
    const auto [seen, is_new] = seen_.try_emplace(likeness_key(compiled_, state), reserve);
    if (!is_new && reserve < seen->second + least_ticks_gained) return false;
    seen->second = reserve;
    return true;
}

bool Search::is_new_lookout(const State& state) {
    constexpr double lookout_size = 64;  // Px: a short walk, which can be made at any point of a round.
    if (state.dynamic.frames.empty() || !can_stay(state.player)) return false;
    const Situation situation(state.dynamic, wired_switches_);
    const int pickups_left = objectives_.pickups_may_help ? state.dynamic.pickups_left : 0;
    const std::uint64_t cell = player_cell_key(compiled_, state, lookout_size);
    return lookouts_.insert(combined_key(situation.whole, pickups_left, cell)).second;
}

void Search::add_node(SearchNode node) {
    // Estimates, with the slack of their containers. A node's includes its entry among the states that have been seen.
    constexpr std::size_t bytes_of_a_node = 320;
    constexpr std::size_t bytes_of_an_input = 40;
    tree_bytes_ += bytes_of_a_node + bytes_of(node.state) + bytes_of_an_input * node.inputs.size();

    node.state.physics = {};  // It is large, and moves run on copies, which build their own.
    const bool is_foothold = has_foothold(compiled_, node.state);
    const bool starts_afresh = is_foothold || node.parent == no_node;
    node.last_foothold = starts_afresh ? node.state.player.body.centre : tree_[node.parent].last_foothold;

    const auto index = static_cast<NodeIndex>(tree_.size());
    tree_.push_back(std::move(node));
    const State& state = tree_.back().state;
    const Situation situation(state.dynamic, wired_switches_);
    for (const Subgoal& subgoal : subgoal_finder_.subgoals_of(tree_.back(), situation))
        greedy_.add(index, state.tick, subgoal);
    novelty_.add(index, state, situation, is_foothold);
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

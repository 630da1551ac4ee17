#include "core/solver/search/search.h"

#include <algorithm>

#include "core/base/parallel.h"
#include "core/sim/likeness.h"
#include "core/sim/tick.h"
#include "core/solver/moves/abilities.h"
#include "core/solver/search/following.h"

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

Search::Search(Guide& guide, const State& start, Quest quest, bool maps_ground)
    : guide_(guide),
      compiled_(guide.compiled),
      quest_(std::move(quest)),
      subgoal_finder_(guide, quest_.place),
      no_visits_(compiled_, maps_ground),
      visits_(no_visits_),
      dealer_(guide),
      novelty_(compiled_, guide.objectives.pickups_may_help) {
    add_node({.state = start});
    visits_.note(start);
}

void Search::follow(const Replay& route) {
    NodeIndex last = 0;
    for (SearchNode& node : nodes_along(compiled_, quest_, tree_.front().state, route, visits_)) {
        if (quest_.is_over(node.state)) return;
        seen_.try_emplace(key_of(node.state), reserve_of(compiled_, node.state));
        node.parent = last;
        last = static_cast<NodeIndex>(tree_.size());
        add_node(std::move(node));
    }
}

std::optional<Replay> Search::expand(Budget& budget) {
    const int count = turns_in_round(budget);
    std::vector<Turn> turns;
    turns.reserve(static_cast<std::size_t>(count));
    for (int i = 0; i < count; ++i) turns.push_back(deal_turn());

    // Starting a thread takes about as long as a turn.
    constexpr int turns_worth_a_thread = 2;
    std::vector<Harvest> harvests(turns.size(), {.visits = no_visits_});
    for_each_in_parallel(turns.size(), std::min(budget.threads(), count / turns_worth_a_thread),
                         [&](std::size_t i) { play(turns[i], harvests[i]); });

    std::optional<SearchNode> end;
    for (std::size_t i = 0; i < turns.size(); ++i) {
        Harvest& harvest = harvests[i];
        steps_ += harvest.steps;
        budget.spend(harvest.steps);
        visits_.add(harvest.visits);
        if (turns[i].earlier_turns == 0) --untried_nodes_;
        if (!end) end = std::move(harvest.end);
        for (Arrival& arrival : harvest.arrivals) {
            if (!is_out_of_memory(budget)) admit(std::move(arrival));
        }
    }
    if (!end) return std::nullopt;
    tree_.push_back(std::move(*end));
    return route_to(tree_, static_cast<NodeIndex>(tree_.size()) - 1);
}

std::optional<Replay> Search::run(Budget& budget, std::int64_t patience) {
    while (!has_stalled(patience) && !budget.is_spent() && !is_out_of_memory(budget)) {
        std::optional<Replay> route = expand(budget);
        if (route) return route;
    }
    return std::nullopt;
}

bool Search::has_stalled(std::int64_t patience) const {
    constexpr int times_as_patient = 4;
    const std::int64_t least_wait = untried_nodes_ > 0 ? times_as_patient * patience : patience;
    return steps_ - steps_at_new_place_ >= std::max(least_wait, steps_at_new_place_);
}

// While the search is getting on, each turn builds on the last, and any that were played beside it would be wasted. The
// longer it has been stuck, the more it plays at once.
int Search::turns_in_round(const Budget& budget) const {
    constexpr int stuck_turns_for_one_more = 2;
    const std::int64_t wanted = 1 + (turns_ - turns_at_progress_) / stuck_turns_for_one_more;
    const std::size_t bytes_left = budget.memory() - std::min(bytes(), budget.memory());
    return static_cast<int>(std::min<std::int64_t>(wanted, turns_that_fit(tree_.front().state, bytes_left)));
}

NodePick Search::pick_node() {
    // Most levels are won by heading for something, so exploring gets only one turn in so many.
    constexpr int turns_per_exploration = 3;
    ++turns_;
    if (turns_ % turns_per_exploration == 0) return {novelty_.pick(tree_)};
    return greedy_.pick(tree_);
}

Turn Search::deal_turn() {
    const NodePick pick = pick_node();
    Turn turn = dealer_.deal(tree_, pick.node);
    if (pick.purpose) turn.errand = subgoal_finder_.errand_for(*pick.purpose, tree_[pick.node].state, pick.failures);
    return turn;
}

void Search::play(const Turn& turn, Harvest& harvest) const {
    const auto arrive = [&](const State& state, const std::vector<HeldInput>& inputs) {
        if (harvest.end) return;
        if (quest_.is_met(state) || (quest_.is_known_to_win && quest_.is_known_to_win(state))) {
            harvest.end = {state, turn.node, inputs};
            return;
        }
        if (state.won) return;
        const std::uint64_t key = key_of(state);
        const int reserve = reserve_of(compiled_, state);
        if (is_news(key, reserve)) harvest.arrivals.push_back({{state, turn.node, inputs}, key, reserve});
    };
    harvest.steps = play_turn(compiled_, quest_, turn, tree_[turn.node].state, harvest.visits, arrive);
}

std::uint64_t Search::key_of(const State& state) const {
    const std::uint64_t likeness = likeness_key(compiled_, state);
    return quest_.may_die ? combined_key(likeness, return_key(state, guide_.wired_switches)) : likeness;
}

bool Search::is_news(std::uint64_t key, int reserve) const {
    // Of two states that are alike, the one with more in reserve is better. A gain of only a few ticks is not worth
    // searching all that follows again.
    constexpr int least_ticks_gained = 6;
    const auto seen = seen_.find(key);
    return seen == seen_.end() || reserve >= seen->second + least_ticks_gained;
}

void Search::admit(Arrival arrival) {
    if (!is_news(arrival.key, arrival.reserve)) return;
    seen_[arrival.key] = arrival.reserve;
    add_node(std::move(arrival.node));
}

void Search::add_node(SearchNode node) {
    tree_bytes_ += bytes_of(node);
    ++untried_nodes_;
    const bool is_foothold = has_foothold(compiled_, node.state);
    const bool starts_afresh = is_foothold || node.parent == no_node;
    node.last_foothold = starts_afresh ? node.state.player.body.centre : tree_[node.parent].last_foothold;

    const auto index = static_cast<NodeIndex>(tree_.size());
    tree_.push_back(std::move(node));
    const State& state = tree_.back().state;
    const Situation situation(state.dynamic, guide_.wired_switches);
    for (const Subgoal& subgoal : subgoal_finder_.subgoals_of(tree_.back(), situation)) {
        const bool is_progress = greedy_.add(index, state.tick, subgoal);
        if (is_progress) turns_at_progress_ = turns_;
    }
    const bool is_new_place = novelty_.add(index, state, situation, is_foothold);
    if (is_new_place) steps_at_new_place_ = steps_;
}

}  // namespace apsis

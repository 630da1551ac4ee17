#include "core/audit/traps/survey.h"

#include <algorithm>

#include "core/analysis/run.h"
#include "core/base/parallel.h"
#include "core/solver/search/following.h"

namespace apsis {

Survey::Survey(const Guide& guide)
    : guide_(guide), no_visits_(guide.compiled, false), visits_(no_visits_), dealer_(guide) {
    State start = initial_state(guide.compiled);
    const std::uint64_t key = fate_key(guide, start);
    add_node({.state = std::move(start)}, key);
}

void Survey::follow(const Replay& replay) {
    NodeIndex last = 0;
    for (SearchNode& node : nodes_along(guide_.compiled, quest_, tree_.front().state, replay, visits_)) {
        if (node.state.won) break;
        const std::uint64_t key = fate_key(guide_, node.state);
        node.parent = last;
        last = add_node(std::move(node), key);
    }

    // With props, those nodes may part from the replay's own run, so only that run is trusted.
    const bool wins = run_replay(guide_.compiled, replay).state.won;
    run_replay(guide_.compiled, replay, std::nullopt, [&](const State& state) {
        visits_.note(state);
        if (wins) add_safe(state);
    });
}

void Survey::explore(Budget& budget, std::int64_t patience) {
    steps_at_news_ = steps_;
    const auto has_news = [&] { return steps_ - steps_at_news_ < patience; };
    while (!has_run_out() && has_news() && !budget.is_spent() && bytes() < budget.memory()) play_round(budget);
}

void Survey::add_safe(const State& state) {
    const std::uint64_t key = fate_key(guide_, state);
    note_safe(state, key);
    const auto alike = node_of_key_.find(key);
    if (alike != node_of_key_.end()) mark_safe(alike->second);
}

std::size_t Survey::bytes() const {
    constexpr std::size_t bytes_of_a_key = 40;  // An estimate, with the slack of its table.
    return tree_bytes_ + bytes_of_a_key * (times_seen_.size() + safe_keys_.size() + safe_features_.size());
}

void Survey::play_round(Budget& budget) {
    // A wider round would play familiar states while new ones wait for the next.
    constexpr int most_turns = 24;
    // The first state at each spot gets some turns of random moves too, once what is newer has been tried.
    constexpr int turns_at_a_new_spot = 3;
    constexpr double cost_of_a_turn = 3;

    const int count = std::min(most_turns, turns_that_fit(tree_.front().state, budget.memory() - bytes()));
    std::vector<Turn> turns;
    while (std::ssize(turns) < count && !waiting_.empty()) {
        const Ranked next = waiting_.top();
        waiting_.pop();
        turns.push_back(dealer_.deal(tree_, next.index));
        const int turns_had = tree_[next.index].expansions;
        if (links_[next.index].is_first_at_spot && turns_had < turns_at_a_new_spot)
            waiting_.push({next.cost + cost_of_a_turn, next.index});
    }

    std::vector<Harvest> harvests(turns.size(), {.visits = no_visits_});
    for_each_in_parallel(turns.size(), budget.threads(), [&](std::size_t i) { play(turns[i], harvests[i]); });

    for (std::size_t i = 0; i < turns.size(); ++i) {
        Harvest& harvest = harvests[i];
        steps_ += harvest.steps;
        budget.spend(harvest.steps);
        visits_.add(harvest.visits);
        if (harvest.wins) mark_safe(turns[i].node);
        for (Arrival& arrival : harvest.arrivals) {
            if (arrival.node && !node_of_key_.contains(arrival.key)) add_node(std::move(*arrival.node), arrival.key);
            link(turns[i].node, node_of_key_.at(arrival.key));
        }
    }
}

void Survey::play(const Turn& turn, Harvest& harvest) const {
    const auto arrive = [&](const State& state, const std::vector<HeldInput>& inputs) {
        if (state.won) {
            harvest.wins = true;
            return;
        }
        const std::uint64_t key = fate_key(guide_, state);
        if (std::ranges::find(harvest.arrivals, key, &Arrival::key) != harvest.arrivals.end()) return;
        Arrival& arrival = harvest.arrivals.emplace_back(Arrival{key});
        if (!node_of_key_.contains(key)) arrival.node = {state, turn.node, inputs};
    };
    harvest.steps = play_turn(guide_.compiled, quest_, turn, tree_[turn.node].state, harvest.visits, arrive);
}

NodeIndex Survey::add_node(SearchNode node, std::uint64_t key) {
    constexpr std::size_t bytes_of_links = 128;  // An estimate, for a dozen sources.
    const auto index = static_cast<NodeIndex>(tree_.size());
    const Outlook outlook(guide_, node.state);
    const NodeIndex parent = node.parent;
    tree_bytes_ += bytes_of(node) + bytes_of_links;
    tree_.push_back(std::move(node));
    links_.push_back({.finds_foothold = outlook.is_foothold,
                      .is_first_at_spot = outlook.is_foothold && !times_seen_.contains(outlook.spot)});
    waiting_.push({static_cast<double>(familiarity_of(outlook)), index});

    // Only a replay's node can be like an older one. It shares that one's fate.
    const auto [alike, is_new] = node_of_key_.try_emplace(key, index);
    if (!is_new) link(index, alike->second);
    if (safe_keys_.contains(key)) mark_safe(index);
    if (parent != no_node) link(parent, index);
    return index;
}

int Survey::familiarity_of(const Outlook& outlook) {
    // A pair that is new counts as a single that has been seen so often, and each sighting of it as two.
    constexpr int familiarity_of_a_new_pair = 1;
    constexpr int weight_of_a_pair = 2;
    const auto fewest_sightings = [&](const std::vector<std::uint64_t>& features) {
        int fewest = std::numeric_limits<int>::max() / 4;
        for (const std::uint64_t feature : features) {
            int& times = times_seen_[feature];
            fewest = std::min(fewest, times);
            ++times;
        }
        return fewest;
    };
    const int of_singles = fewest_sightings(outlook.singles());
    const int of_pairs = fewest_sightings(outlook.pairs());
    if (outlook.is_foothold && (of_singles == 0 || of_pairs == 0)) steps_at_news_ = steps_;
    return std::min(of_singles, familiarity_of_a_new_pair + weight_of_a_pair * of_pairs);
}

void Survey::link(NodeIndex from, NodeIndex to) {
    std::vector<NodeIndex>& sources = links_[to].sources;
    if (sources.empty() || sources.back() != from) sources.push_back(from);
    if (links_[to].is_safe) mark_safe(from);
    if (links_[to].finds_foothold) spread_back(from, &Links::finds_foothold);
}

std::vector<NodeIndex> Survey::spread_back(NodeIndex node, bool Links::*flag) {
    std::vector<NodeIndex> flagged;
    const auto visit = [&](NodeIndex each) {
        if (links_[each].*flag) return;
        links_[each].*flag = true;
        flagged.push_back(each);
    };
    visit(node);
    for (std::size_t next = 0; next < flagged.size(); ++next) {
        for (const NodeIndex source : links_[flagged[next]].sources) visit(source);
    }
    return flagged;
}

void Survey::mark_safe(NodeIndex node) {
    for (const NodeIndex each : spread_back(node, &Links::is_safe))
        note_safe(tree_[each].state, fate_key(guide_, tree_[each].state));
}

void Survey::note_safe(const State& state, std::uint64_t key) {
    safe_keys_.insert(key);
    const Outlook outlook(guide_, state);
    for (const std::uint64_t single : outlook.singles()) safe_features_.insert(single);
    for (const std::uint64_t pair : outlook.pairs()) safe_features_.insert(pair);
}

}  // namespace apsis

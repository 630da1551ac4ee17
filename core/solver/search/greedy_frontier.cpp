#include "core/solver/search/greedy_frontier.h"

namespace apsis {
namespace {

// A node's cost is its distance from the subgoal, in px, with these added.
/// A twenty-fifth or so of a tick's run: enough to prefer the quicker of two ways to one place, and no more.
constexpr double cost_of_a_tick = 0.15;
/// About one jump's length, and more each time, so that the search backs out of a dead end.
constexpr double cost_of_an_expansion = 160;

/// In px. Less than this is only another way of standing in the same place.
constexpr double least_progress = 8;
/// The share of its turns that a queue is still charged for after it has made progress.
constexpr double charge_after_progress = 0.3;

/// Estimates, with the slack of their containers.
constexpr std::size_t bytes_of_a_queue = 224;
constexpr std::size_t bytes_of_a_queue_entry = 32;

}  // namespace

bool GreedyFrontier::add(NodeIndex node, int tick, const Subgoal& subgoal) {
    const auto [entry, is_new] = queue_of_subgoal_.try_emplace(subgoal.key, static_cast<int>(queues_.size()));
    const int index = entry->second;
    if (is_new) {
        queues_.push_back({.purpose = subgoal.purpose, .priority = subgoal.priority, .leads = subgoal.leads});
        schedule(index);
        bytes_ += bytes_of_a_queue;
    }

    Queue& queue = queues_[index];
    queue.nodes.push({subgoal.distance + cost_of_a_tick * tick, node});
    bytes_ += bytes_of_a_queue_entry;
    if (subgoal.distance >= queue.best_distance - least_progress) return false;
    queue.best_distance = subgoal.distance;
    queue.turns_charged *= charge_after_progress;
    queue.failures = 0;
    return !is_new;
}

NodePick GreedyFrontier::pick(const SearchTree& tree) {
    CheapestFirst& due = is_leaders_turn_ && !leaders_.empty() ? leaders_ : followers_;
    is_leaders_turn_ = !is_leaders_turn_;
    const int index = due.top().index;
    due.pop();
    Queue& queue = queues_[index];
    queue.turns_charged += 1;
    schedule(index);

    Ranked best = queue.nodes.top();
    queue.nodes.pop();
    best.cost += cost_of_an_expansion * (1 + tree[best.index].expansions);
    queue.nodes.push(best);
    const int failures = queue.failures;
    ++queue.failures;
    return {best.index, queue.purpose, failures};
}

void GreedyFrontier::schedule(int queue) {
    (queues_[queue].leads ? leaders_ : followers_)
        .push({queues_[queue].turns_charged / queues_[queue].priority, queue});
}

}  // namespace apsis

#pragma once

#include <unordered_map>

#include "core/solver/search/node.h"
#include "core/solver/search/subgoals.h"

namespace apsis {

/// Greedy best-first search toward many subgoals at once. Each has a queue of nodes, with the nearest first. The queues
/// take turns, and one that is getting nearer gets more.
class GreedyFrontier {
public:
    /// Returns whether the node is nearer to the subgoal than any before it.
    bool add(NodeIndex node, int tick, const Subgoal& subgoal);
    /// The node to expand next. It stays in its queue, further back, so the frontier never runs dry.
    NodeIndex pick(const SearchTree& tree);

    /// Roughly, the memory that it takes.
    std::size_t bytes() const { return bytes_; }

private:
    struct Queue {
        CheapestFirst nodes;
        double priority = 1;
        double best_distance = Box::endless;
        double turns_charged = 0;  ///< The turns that it has had, less those that progress has earned back.
    };

    void schedule(int queue);

    std::deque<Queue> queues_;
    std::unordered_map<std::uint64_t, int> queue_of_subgoal_;
    CheapestFirst schedule_;  ///< Of the queues.
    std::size_t bytes_ = 0;
};

}  // namespace apsis

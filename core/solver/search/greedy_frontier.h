#pragma once

#include <optional>
#include <unordered_map>

#include "core/solver/search/node.h"
#include "core/solver/search/subgoals.h"

namespace apsis {

/// A node to expand, and why.
struct NodePick {
    NodeIndex node = no_node;
    std::optional<Purpose> purpose;
    int failures = 0;  ///< The turns that its subgoal has had since it last got nearer.
};

/// Greedy best-first search toward many subgoals at once. Each has a queue of nodes, with the nearest first. The queues
/// take turns, and one that is getting nearer gets more. Those that lead take turns apart from the rest, which may be
/// thousands.
class GreedyFrontier {
public:
    /// Returns whether the node is nearer to the subgoal than any before it.
    bool add(NodeIndex node, int tick, const Subgoal& subgoal);
    /// The node to expand next. It stays in its queue, further back, so the frontier never runs dry.
    NodePick pick(const SearchTree& tree);

    /// Roughly, the memory that it takes.
    std::size_t bytes() const { return bytes_; }

private:
    struct Queue {
        CheapestFirst nodes;
        Purpose purpose;
        double priority = 1;
        bool leads = false;
        int failures = 0;
        double best_distance = Box::endless;
        double turns_charged = 0;  ///< The turns that it has had, less those that progress has earned back.
    };

    void schedule(int queue);

    std::deque<Queue> queues_;
    std::unordered_map<std::uint64_t, int> queue_of_subgoal_;
    CheapestFirst leaders_;  ///< The schedule of the queues that lead.
    CheapestFirst followers_;
    bool is_leaders_turn_ = true;
    std::size_t bytes_ = 0;
};

}  // namespace apsis

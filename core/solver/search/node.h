#pragma once

#include <deque>
#include <functional>
#include <queue>
#include <vector>

#include "core/analysis/replay.h"
#include "core/sim/state.h"

namespace apsis {

/// A place in the search's tree.
using NodeIndex = int;
constexpr NodeIndex no_node = -1;

/// A state that the search has reached, and the move that first led to it.
struct SearchNode {
    State state;
    NodeIndex parent = no_node;
    std::vector<HeldInput> inputs;  ///< From the parent's state to this one.
    int expansions = 0;             ///< How often moves have been tried from it.
    Vec2 last_foothold;             ///< Where the nearest node on the way to it, itself included, had one.
};

/// In the order that they were reached. A deque, so that adding a node moves no other.
using SearchTree = std::deque<SearchNode>;

/// Roughly, the memory that it takes.
std::size_t bytes_of(const SearchNode& node);

/// The inputs that lead from the tree's root to a node.
Replay route_to(const SearchTree& tree, NodeIndex node);

/// An index into some list, with its cost.
struct Ranked {
    double cost = 0;
    int index = 0;

    auto operator<=>(const Ranked&) const = default;
};

/// The cheapest is on top, and of equals the oldest. No two entries tie, so every library's heap gives the same order.
using CheapestFirst = std::priority_queue<Ranked, std::vector<Ranked>, std::greater<>>;

}  // namespace apsis

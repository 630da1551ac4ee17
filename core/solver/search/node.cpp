#include "core/solver/search/node.h"

#include <algorithm>

#include "core/analysis/recording.h"

namespace apsis {

std::size_t bytes_of(const SearchNode& node) {
    // Estimates, with the slack of their containers. A node's includes its entry among the states that have been seen.
    constexpr std::size_t bytes_of_a_node = 320;
    constexpr std::size_t bytes_of_an_input = 40;
    return bytes_of_a_node + bytes_of(node.state) + bytes_of_an_input * node.inputs.size();
}

Replay route_to(const SearchTree& tree, NodeIndex node) {
    std::vector<NodeIndex> path;
    for (NodeIndex index = node; index != no_node; index = tree[index].parent) path.push_back(index);
    std::ranges::reverse(path);

    Replay route;
    for (const NodeIndex index : path) {
        const std::vector<HeldInput>& move = tree[index].inputs;
        route.inputs.insert(route.inputs.end(), move.begin(), move.end());
    }
    return route;
}

}  // namespace apsis

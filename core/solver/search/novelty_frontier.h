#pragma once

#include <unordered_map>

#include "core/solver/search/node.h"
#include "core/solver/search/situation.h"

namespace apsis {

/// Exploration by visit counts, with no notion of a goal, which finds the ways that lead away from it at first. Nodes
/// are put in buckets by where the player is and by the situation. The bucket that has been picked least goes next.
class NoveltyFrontier {
public:
    /// With `pickups_count`, a place is new again after each pickup that is taken.
    NoveltyFrontier(const CompiledLevel& compiled, bool pickups_count)
        : compiled_(compiled), pickups_count_(pickups_count) {}

    /// Returns whether the node is the first of its bucket.
    bool add(NodeIndex node, const State& state, const Situation& situation, bool has_foothold);
    /// The node to expand next: of its bucket, the one that has been expanded least.
    NodeIndex pick(const SearchTree& tree);

    /// Roughly, the memory that it takes.
    std::size_t bytes() const { return bytes_; }

private:
    const CompiledLevel& compiled_;
    bool pickups_count_;
    std::deque<CheapestFirst> buckets_;  ///< Each holds nodes, by how often they were expanded when last looked at.
    std::unordered_map<std::uint64_t, int> bucket_of_key_;
    std::unordered_map<std::uint64_t, int> buckets_at_place_;  ///< How many differ only in props and keys.
    CheapestFirst schedule_;                                   ///< Of the buckets, by how often they have been picked.
    std::size_t bytes_ = 0;
};

}  // namespace apsis

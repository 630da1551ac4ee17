#pragma once

#include <map>
#include <unordered_map>

#include "core/solver/search/node.h"
#include "core/solver/search/situation.h"

namespace apsis {

/// Air moves, water, keys and power-ups each multiply the states. This holds back those that would crowd out the rest.
class Handicaps {
public:
    explicit Handicaps(const CompiledLevel& compiled) : compiled_(compiled) {}

    /// In px, for the keys that a state lacks, the moves that it has used up, and the others like it. Call it once for
    /// each state.
    double extra_distance(const SearchNode& node, const Situation& situation);

    /// From 0 to 1. Of the tunings that so many power-ups make, the first to be found has all its turns, the second has
    /// half, and so on. So a chain of power-ups loses nothing, and their many combinations take little.
    double share_of_turns(const DynamicState& dynamic);

private:
    double cost_of_flight(const SearchNode& node) const;
    double cost_of_crowding(const State& state, const Situation& situation);

    const CompiledLevel& compiled_;
    std::unordered_map<std::uint64_t, int> states_at_place_;
    std::map<std::uint64_t, double> share_of_tuning_;  ///< By its likeness.
    std::map<std::size_t, int> tunings_found_;         ///< By the number of power-ups.
};

}  // namespace apsis

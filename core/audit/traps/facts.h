#pragma once

#include <cstdint>
#include <vector>

#include "core/audit/traps/trap.h"
#include "core/solver/search/guide.h"

namespace apsis {

/// One thing that holds in a state, and that could be why no win follows from it.
struct Fact {
    Trap::Cause cause = Trap::Cause::signal;
    const Entity* entity = nullptr;  ///< What it is about. Null for the spawn, as the place to come back to.
    std::uint64_t key = 0;           ///< Tells it from every other fact. For a prop, it is where that lies.
    std::uint64_t rough_key = 0;     ///< The same, with a prop's place told less finely.
};

/// A state as the search for traps sees it: where the player is, and how things stand.
struct Outlook {
    Outlook(const Guide& guide, const State& state);

    bool has(std::uint64_t fact_key) const;

    bool is_foothold = false;
    std::uint64_t spot = 0;   ///< About a stride wide on a foothold, and wider in the air.
    std::uint64_t place = 0;  ///< A few strides wide.
    /// In a large level, only those of each sort that are nearest to the player. They are in the order of how likely
    /// each is to be to blame.
    std::vector<Fact> facts;

    /// The spot, and each fact.
    std::vector<std::uint64_t> singles() const;
    /// The place with each fact, and the facts with each other. Most traps show in one single, and the rest in one
    /// pair.
    std::vector<std::uint64_t> pairs() const;
};

/// The key of a fact that holds at a place, as among the pairs.
std::uint64_t pair_key(std::uint64_t place, const Fact& fact);

/// States with the same key are taken to be won, or lost, together. It tells more apart than the likeness does: where a
/// death leads, each ledge that is gone for good, and just where each prop lies.
std::uint64_t fate_key(const Guide& guide, const State& state);

}  // namespace apsis

#pragma once

#include <set>

#include "core/audit/traps/survey.h"

namespace apsis {

/// All that a search got to which found no win, and what is to blame for that. Many states of one trap give the same.
struct DeadEnd {
    /// `failed` is that search's tree, whose root is the state in question.
    DeadEnd(const Guide& guide, const Survey& survey, const SearchTree& failed);

    /// Where what is stuck is in a state, at rest: a prop that is to blame, or else the player.
    TargetPlace stuck_place(const CompiledLevel& compiled, const State& state) const;
    /// Whether the state is in it, and so needs no search of its own.
    bool covers(const Outlook& outlook) const;
    bool is_same_trap(const DeadEnd& other) const;
    void take_in(const DeadEnd& other);

    Trap::Cause cause = Trap::Cause::place;
    const Entity* culprit = nullptr;  ///< Null for a plain place.
    /// Whether no win is known from these spots however things stand. Otherwise a fact about the culprit is to blame,
    /// if there is one.
    bool is_confined = false;
    TargetPlace first_place;  ///< Of what is stuck, as the search began.
    std::set<std::uint64_t> spots;
    std::set<std::uint64_t> blamed_facts;  ///< Their keys. For a prop, they are each place where it can then lie.
};

}  // namespace apsis

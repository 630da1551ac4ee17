#pragma once

#include "core/audit/traps/dead_end.h"
#include "core/solver/search/search.h"

namespace apsis {

/// Searches on from the suspects of a Survey. One from which a search gets to a win, or to a state that is known to be
/// safe, is cleared. One from which it stalls is a trap.
class TrapFinder {
public:
    using Report = std::function<void(Trap)>;

    /// `patience` is in steps, as for a Search.
    TrapFinder(Guide& guide, Survey& survey, std::int64_t patience, Report report)
        : guide_(guide), survey_(survey), patience_(patience), report_(std::move(report)) {}

    /// It may be called again when the survey has grown. Returns whether it has settled every suspect.
    bool examine_suspects(Budget& budget);

private:
    /// What a state must show that no safe one has, to be a suspect. The first finds most traps, for the least.
    enum class Clue { single, pair, drift };

    /// What the state shows of that sort, that no safe one has and that no search has yet given up on.
    std::vector<std::uint64_t> clues_in(NodeIndex node, Clue sort) const;
    /// Returns whether the state was settled, as safe or as a trap, within the budget.
    bool examine(NodeIndex suspect, Budget& budget);
    /// Searches again, from the end of a plainer way in. Nothing if that shows a way out that the first search missed.
    std::optional<Trap> confirmed_trap(const DeadEnd& dead_end, const SearchTree& failed, const Replay& way,
                                       Budget& budget);

    enum class Escape { found, stalled, undecided };
    Search search_from(const State& state);
    /// If it finds a way on, that is noted as safe.
    Escape try_to_escape(Search& search, Budget& budget, std::int64_t patience);
    /// Returns whether it is part of a trap that is known.
    bool join_known_trap(const DeadEnd& dead_end);

    Guide& guide_;
    Survey& survey_;
    std::int64_t patience_;
    Report report_;
    std::vector<DeadEnd> dead_ends_;           ///< With those that are meant.
    std::unordered_set<std::uint64_t> tried_;  ///< The clues that have had a search.
    bool has_given_up_ = false;
};

}  // namespace apsis

#pragma once

#include <algorithm>

#include "core/audit/audit.h"
#include "editor/state/solver_answer.h"

namespace apsis {

/// One line of the Audit panel.
struct Finding {
    /// The worst first.
    enum class Sort { trap, required_skip, skip, unreached, advice };

    /// Tells it from the others, and stays the same if it is found again after an edit.
    struct Key {
        Sort sort = Sort::trap;
        std::string entity;  ///< The id of what it is about, if anything.
        std::string text;    ///< A sentence.
        Vec2 place;          ///< Where to look, at rest.

        bool operator==(const Key&) const = default;
    };

    Key key;
    std::string title;
    std::size_t index = 0;  ///< In the audit's list of its sort.
    Trail trail;            ///< Of its replay, if it has one. That of advice is on the changed level.
    int tick = 0;           ///< At which its replay shows it: in the trap, or nearest to what is skipped.
    Box area;               ///< Round a trap, at rest.
    std::string carrier;    ///< The id of what carries that, if anything does.
};

/// How many findings of each sort a level has, but for advice.
struct FindingCounts {
    std::size_t traps = 0;
    std::size_t required_skips = 0;
    std::size_t skips = 0;
    std::size_t unreached = 0;

    bool operator==(const FindingCounts&) const = default;

    static FindingCounts of(const Audit& audit) {
        const auto required = static_cast<std::size_t>(std::ranges::count_if(audit.skips, &Skip::is_required));
        return {audit.traps.size(), required, audit.skips.size() - required, audit.unreached.size()};
    }
};

/// What an audit has found so far.
struct AuditAnswer {
    Level level;
    std::int64_t steps = 0;              ///< Its budget.
    std::shared_ptr<const Audit> audit;  ///< Never null.
    SolverAnswer forgiving;              ///< The audit's own route.
    std::vector<Finding> findings;       ///< The worst first, but advice comes before what is unreached.

    bool is_done() const { return audit->stage == Audit::Stage::done; }
    bool is_rated() const { return audit->stage > Audit::Stage::difficulty && forgiving.is_solved(); }
};

/// Where the shown level's audit has got to.
struct Auditing {
    bool is_asked = false;
    std::shared_ptr<const AuditAnswer> answer;  ///< Of the level as it is now. Null until there is something to show.
    /// Until that is done, the last one that was. It may be of the level before an edit.
    std::shared_ptr<const AuditAnswer> earlier;

    bool is_done() const { return answer && answer->is_done(); }
};

}  // namespace apsis

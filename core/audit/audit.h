#pragma once

#include <memory>

#include "core/audit/advice/advice.h"
#include "core/audit/difficulty/difficulty.h"
#include "core/audit/skips.h"
#include "core/audit/traps/trap.h"

/// What a playtester would say of a level that the solver has been asked about. Each finding comes with a replay.
namespace apsis {

struct Audit {
    /// What it is looking for. They come in this order, and a level has either advice, or difficulty, skips and traps.
    enum class Stage { route, difficulty, skips, traps, advice, unreached, done };

    Stage stage = Stage::route;
    Solution solution;      ///< If it is solved, its route is the most forgiving that was found.
    Difficulty difficulty;  ///< Of that route.
    std::vector<Trap> traps;
    std::vector<Skip> skips;  ///< Those that are marked as required come first.
    Names unreached;          ///< The ids of the pickups, buttons and checkpoints that were never touched.
    std::vector<Advice> advice;
    /// Whether it ran out of states before its budget. It is still a coarse search, and no proof.
    bool is_complete = false;
    std::int64_t steps = 0;

    bool skips_required() const { return !skips.empty() && skips.front().is_required; }
    bool passes() const { return solution.verdict == Verdict::solved && traps.empty() && !skips_required(); }
};

/// The budgets are for the whole audit, and are as for `solve`.
struct AuditOptions {
    std::int64_t steps = 20'000'000;
    std::size_t memory = std::size_t{512} << 20U;
    std::optional<double> seconds;
    int threads = 0;
    std::vector<Replay> known;         ///< Routes to try before any search.
    std::optional<Solution> solution;  ///< What `solve` has said of this very level, if it has been asked.
    /// An audit of the level before an edit. Its route and its findings are tried first, and are kept if they still
    /// hold.
    std::shared_ptr<const Audit> earlier;
    Interrupt interrupt;
    /// Told what has been found so far, as each stage starts and at each trap.
    std::function<void(const Audit&)> progress;
};

/// The level must have no errors.
Audit audit(const Level& level, const AuditOptions& options = {});

}  // namespace apsis

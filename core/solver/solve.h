#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "core/analysis/replay.h"
#include "core/solver/budget.h"
#include "core/solver/leeway.h"
#include "core/solver/quest.h"
#include "core/solver/reach.h"

/// Can the level be beaten without dying? The solver plays the replays that it is given, then looks for a proof that it
/// cannot (proof/), and then searches (search/) by trying moves (moves/) on the simulation's own step. A route that it
/// finds is tidied, checked in a fresh run, and has its jumps' leeway measured.
namespace apsis {

enum class Verdict {
    solved,      ///< A replay has won, with no death, in a fresh run.
    impossible,  ///< There is a proof.
    unknown,     ///< Neither was found.
};

std::string_view name_of(Verdict verdict);

struct Solution {
    Verdict verdict = Verdict::unknown;
    std::string reason;  ///< The proof, or why the search stopped, as a sentence.
    Replay replay;       ///< A recording, if it is solved.
    std::vector<Leeway> jumps;
    std::vector<Leeway> dashes;
    std::vector<Leeway> runs;  ///< Only an audit measures these.
    std::int64_t steps = 0;    ///< Ticks simulated by the search.
    std::size_t states = 0;
    /// The id of a door that cannot be opened, or of a pickup that is needed and was never taken.
    std::string obstacle;
    /// The nearest that the player came to that pickup, or else to a goal, and how far off that is. The place goes with
    /// that entity if it is carried, and is given as at rest.
    Vec2 nearest;
    FrameIndex nearest_frame = no_frame;
    double distance = 0;
    Reach reach;  ///< Only if it was asked for.
};

/// `steps`, `memory` and `seconds` are budgets for the search. A known replay is played to its end whatever they are.
struct SolveOptions {
    /// The same level and steps give the same answer, unless it runs out of time or is interrupted.
    std::int64_t steps = 20'000'000;
    std::size_t memory = std::size_t{512} << 20U;  ///< For the states that are kept, in bytes.
    std::optional<double> seconds;                 ///< By the clock. It also cuts short the tidying and the leeway.
    std::vector<Replay> known;                     ///< Tried before any search.
    /// Maps where the player can get, and goes on doing so after a verdict.
    bool maps_reach = false;
    int threads = 0;  ///< Zero means one for each core. The answer is the same with any number.
    /// The route is to start with this, and may then die. No known replay is tried, and no proof is looked for.
    std::optional<Replay> after;
    Interrupt interrupt;  ///< It stops even a known replay.
    /// Told the answer so far, now and then; and of a route at once, before it is tidied and measured.
    std::function<void(const Solution&)> progress;
};

/// The level must have no errors.
Solution solve(const Level& level, const SolveOptions& options = {});

/// The replay's inputs up to where they meet a quest, if they do so from the spawn in a fresh run.
std::optional<Replay> part_that_meets(const CompiledLevel& compiled, const Quest& quest, Replay replay,
                                      const std::function<bool()>& should_stop = {});

/// The level with one small goal, at the point, in place of its own: for asking whether the player can get there.
Level with_goal_at(Level level, Vec2 point);

}  // namespace apsis

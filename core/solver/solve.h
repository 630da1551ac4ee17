#pragma once

#include <cstdint>
#include <functional>
#include "core/analysis/replay.h"

/// Can the level be beaten without dying? A search over the controller's inputs, on the simulation's own step.
namespace apsis {

enum class Verdict {
    solved,      ///< A replay has won, with no death, in a fresh run.
    impossible,  ///< There is a proof.
    unknown,     ///< Neither was found.
};

std::string_view name_of(Verdict verdict);

/// One jump of a route, and how far its timing can be off.
struct Leeway {
    static constexpr int widest = 12;

    int tick = 0;
    Vec2 at;
    /// In ticks, up to `widest`.
    int early = 0;
    int late = 0;

    int window() const { return early + 1 + late; }
};

/// What the search has been to.
struct Reach {
    struct Spot {
        Vec2 point;
        Vec2 normal;
        bool reached = false;
    };

    std::vector<Spot> surfaces;  ///< Along all the fixed ground that can be stood on.
    double spacing = 0;
    Names untouched;  ///< The ids of pickups, buttons and triggers.
};

struct Solution {
    Verdict verdict = Verdict::unknown;
    std::string reason;  ///< The proof, or why the search stopped, as a sentence.
    Replay replay;       ///< A recording, if it is solved.
    std::vector<Leeway> jumps;
    std::int64_t steps = 0;  ///< Ticks simulated by the search.
    std::size_t states = 0;
    std::string
        obstacle;  ///< The id of a door that cannot be opened, or of a pickup that is needed and was never taken.
    /// The nearest that the player came to that pickup, or else to a goal, and how far off that is.
    Vec2 nearest;
    double distance = 0;
    Reach reach;  ///< Only if it was asked for.
};

struct SolveOptions {
    /// The same level and steps give the same answer, unless it is interrupted.
    std::int64_t steps = 20'000'000;
    std::size_t memory = std::size_t{512} << 20U;  ///< For the states that are kept, in bytes.
    std::vector<Replay> known;                     ///< Tried before any search.
    /// Maps where the player can get, and goes on doing so after a verdict.
    bool maps_reach = false;
    /// Asked often. It returns why to stop, as a sentence, or nothing to go on.
    std::function<std::optional<std::string>()> interrupt;
    /// Told the answer so far, now and then.
    std::function<void(const Solution&)> progress;
};

/// The level must have no errors.
Solution solve(const Level& level, const SolveOptions& options = {});

/// The level with one small goal, at the point, in place of its own: for asking whether the player can get there.
Level with_goal_at(Level level, Vec2 point);

}  // namespace apsis

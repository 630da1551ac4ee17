#pragma once

#include "core/audit/advice/game_tuning.h"
#include "core/base/file_reader.h"

/// Which of a game's levels can be beaten, and a tuning with which more can.
namespace apsis {

struct GameVerdict {
    enum class Stage { solving, tuning, done };

    Stage stage = Stage::solving;
    /// For each level; nothing until its search has ended. One that has an error is impossible, for that reason.
    std::vector<std::optional<Solution>> solutions;
    std::optional<TuningOffer> offer;

    std::size_t beaten() const;
};

struct GameVerdictOptions {
    std::vector<std::vector<Replay>> known;  ///< For each of the first levels, routes to try before any search.
    files::Reader reader;                    ///< For the files that the levels name.
    bool looks_for_tuning = true;
    std::function<void(const GameVerdict&)> progress;  ///< Told whenever more is known.
};

/// Enough for all that it may try with so many levels. Most games take a small part of it.
std::int64_t steps_for_a_game(std::size_t levels);

/// The levels share a tuning. One that has no goal, or whose goal is walled in, takes no search.
GameVerdict verdict_on_game(std::span<const Level> levels, const GameVerdictOptions& options, Budget& budget);

}  // namespace apsis

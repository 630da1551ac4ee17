#pragma once

#include <apsis/apsis.h>

#include <filesystem>

namespace wick {

/// What the game keeps besides the state of a level.
struct Progress {
    std::string level;  ///< Its id in the world.
    int embers = 0;     ///< From the levels before it.
};

struct SavedGame {
    Progress progress;
    std::string state;  ///< For `Simulation::restore`.
};

apsis::Loaded<SavedGame> read_saved_game(const std::filesystem::path& path);
/// A crash or a full disk leaves the last save whole.
apsis::Outcome write_saved_game(const std::filesystem::path& path, const Progress& progress,
                                const apsis::Simulation& level);

}  // namespace wick

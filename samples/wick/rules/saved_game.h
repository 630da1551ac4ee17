#pragma once

#include <apsis/apsis.h>

#include <filesystem>

namespace wick {

struct SavedGame {
    std::string level;  ///< Its id in the world.
    int embers = 0;     ///< From the levels before it.
    std::string state;  ///< From `Simulation::save`, which guards it against damage and edits.
};

apsis::Loaded<SavedGame> read_saved_game(const std::filesystem::path& path);
/// A crash or a full disk leaves the last save whole.
apsis::Outcome write_saved_game(const std::filesystem::path& path, const SavedGame& game);

}  // namespace wick

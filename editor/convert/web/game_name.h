#pragma once

#include <span>
#include <string>

#include "editor/convert/bundle.h"

namespace apsis {

struct GameName {
    std::string title;
    /// What a browser keeps the game's progress under. It stays the same while the levels change.
    std::string key;
};

/// `source` is the level, world, project or bundle that the levels come from, or empty for a level that has no file.
/// In a project, the key follows from the project's name and the source's place in it, so all of a team export the same
/// one. Otherwise it follows from the source's path, which cannot be read back from it.
GameName name_of_game(const std::string& source, std::span<const BundledLevel> levels);

}  // namespace apsis

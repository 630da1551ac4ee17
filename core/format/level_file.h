#pragma once

#include "core/base/result.h"
#include "core/level/level.h"

namespace apsis {

struct LevelFile {
    Level level;
    std::string path;           ///< Absolute. For a bundle, the level's file inside it.
    bool had_comments = false;  ///< A save would drop them.
};

/// Reads a level's file, or a bundle's first level, with the shared files that it names. A level that is readable but
/// faulty loads; `check_level` finds its problems.
Result<LevelFile> load_level(const std::string& path);

/// Reads the bytes as if they were the file at `path`.
Result<LevelFile> read_level(std::string bytes, const std::string& path);

/// The canonical text, with paths as the level holds them.
std::string write_level(const Level& level);

/// Writes the level safely, with its paths made relative to where it goes.
Result<> save_level(const Level& level, const std::string& path);

}  // namespace apsis

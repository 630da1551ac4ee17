#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

namespace apsis {

/// The game's own way to its files, such as an archive. What is loaded through one never touches the disk or the
/// working directory.
///
/// Every path, given or handed back, leads from the same place as the one that the game loads by: a bundle at
/// "assets/levels" has its pictures at "assets/levels/assets/hero.png". A simulation keeps a copy of its reader, and
/// calls it only while it loads, reloads, spawns a prefab or restores one, on the caller's thread.
struct FileReader {
    /// A whole file, or nothing if there is none. It is also asked for files that need not exist. A reader with no
    /// `read` stands for the disk.
    std::function<std::optional<std::string>(const std::string& path)> read;
    /// Optional: any number that changes when the file does, comes or goes, such as the time of its last change.
    /// Without it, `Simulation::reload_if_changed` has to read the files again to see whether they have changed.
    std::function<std::int64_t(const std::string& path)> stamp;
};

/// What a reload has found.
struct Reloaded {
    bool level = false;     ///< The simulation has taken a level, so its old views and entities' indices are void.
    bool pictures = false;  ///< Some have changed or are new, so a game should drop the textures that it has made.
};

}  // namespace apsis

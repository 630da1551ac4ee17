#pragma once

#include <memory>

#include "apsis/files.h"
#include "core/base/files.h"

namespace apsis {

/// The game's reader as one of ours, for a level in that folder. With no `read`, it is the disk's.
files::Reader reader_for(const FileReader& game, const std::string& level_folder = "");

/// An archive that holds nothing.
FileReader no_files();

/// Fails for a path that cannot be given to the game's reader, or that could not be followed in its archive.
Result<> check_path_for(const FileReader& game, const std::string& path);

/// One version of a file.
struct SeenVersion {
    files::Stamp stamp{};
    std::optional<std::size_t> fingerprint;  ///< Nothing if it could not be read.
};

/// Where a level is read from, at first and at each reload.
struct LevelSource {
    FileReader game;
    std::string path;                         ///< Of the level's file.
    std::shared_ptr<const std::string> text;  ///< If there is any, it stands for that file.

    files::Reader reader() const;
    /// Whether it can tell that a file has not changed without reading it.
    bool has_stamps() const { return !game.read || game.stamp; }
    /// All zeros if it has no stamps.
    files::Stamp stamp_of(const std::string& file) const;
    /// Reads a file, and says which version that was.
    Result<std::string> read(const std::string& file, SeenVersion& version) const;
    /// The version that the file has now. It is read only if it may not be the known one.
    SeenVersion version_since(const std::string& file, const SeenVersion& known) const;
};

}  // namespace apsis

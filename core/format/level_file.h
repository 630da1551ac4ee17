#pragma once

#include "core/base/file_reader.h"
#include "core/format/reading.h"
#include "core/level/level.h"

namespace apsis {

struct LevelFile {
    Level level;
    std::string path;             ///< Absolute. For a bundle, the level's file inside it.
    bool had_comments = false;    ///< A save would drop them.
    std::size_t fingerprint = 0;  ///< Of the bytes that were read.
};

/// Reads a level's file, or a bundle's first level, with the shared files that it names. A level that is readable but
/// faulty loads; `check_level` finds its problems.
Result<LevelFile> load_level(const std::string& path);

/// Reads the bytes as if they were the file at `path`. A prefab is a level in all but its header.
Result<LevelFile> read_level(std::string bytes, const std::string& path, FileFormat format = level_format,
                             const files::Reader& reader = files::read_named);

/// The level with all its shared files read again. What they do not change stays shared with the level that was given.
Level with_shared_files_read(const Level& level, const files::Reader& reader = files::read_named);

/// The level with those prefabs read that its instances name and its settings do not yet hold, and settled.
Level with_prefabs_read(const Level& level, const files::Reader& reader);

/// One entity, as a level's file holds it.
Result<Entity> read_entity(std::string_view text);
std::string write_entity(const Entity& entity);

/// Tells a file's bytes from others.
std::size_t fingerprint_of(std::string_view bytes);

/// The canonical text, with paths as the level holds them.
std::string write_level(const Level& level, FileFormat format = level_format);

/// The same, but it fails for a level that could not be read again. `name` starts the error.
Result<std::string> write_level_within_limits(const Level& level, const std::string& name, FileFormat format);

/// The text of a file at `path`, with the paths made relative to that. It fails past the limit on a file's size.
Result<std::string> write_level_for(const Level& level, const std::string& path, FileFormat format = level_format);

/// Writes the level safely, with its paths made relative to where it goes.
Result<> save_level(const Level& level, const std::string& path);

}  // namespace apsis

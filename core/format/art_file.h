#pragma once

#include "core/base/file_reader.h"
#include "core/format/reading.h"
#include "core/level/art/level_art.h"

/// Art: inside a level, and in the files that levels share.
namespace apsis {

/// What an art file holds, with its paths as they are written there. `name` starts any error.
Result<Art> read_art_file(std::string bytes, const std::string& name);
std::string write_art_file(const Art& art);

/// The base that a level names as `named`, from the bytes of its file at `path`. It says why, if they cannot be read.
ArtBase read_art_base(const std::string& named, const Result<std::string>& bytes, const std::string& path,
                      const files::Reader& reader = {});
/// The text of its file at `path`.
std::string write_art_base(const ArtBase& base, const std::string& path);

/// Reads a level's `art`, and the file that its `base` names, into settings whose folder is set.
void read_level_art(const Json& json, Settings& settings, const files::Reader& reader);
JsonObject write_level_art(const Settings& settings);

}  // namespace apsis

#pragma once

#include "core/base/file_reader.h"
#include "core/format/reading.h"
#include "core/level/links.h"

/// The player's tuning and the sprites: inside a level, and in the files that levels share.
namespace apsis {

Result<Player> load_player(const std::string& path, const files::Reader& reader = files::read_named);

std::string write_player_file(const Player& player);

/// The images' paths come back absolute.
Result<Sprites> load_sprites(const std::string& path);

/// What a sprites file holds, with its paths as they are written there. `name` starts any error.
Result<SpriteLibrary> read_sprites_file(std::string bytes, const std::string& name);
std::string write_sprites_file(const SpriteLibrary& library);

/// Fills in a library from the bytes of its file at `path`, or says in it why that cannot be done.
void read_library(SpriteLibrary& library, Result<std::string> bytes, const std::string& path,
                  const files::Reader& reader = {});

/// The canonical text of each shared file that the settings name and hold, by its absolute path.
std::map<std::string, std::string> shared_texts(const Settings& settings);

/// Makes the settings hold what the shared file at the absolute `path` would give if it had these bytes.
void take_shared_file(Settings& settings, const std::string& path, const Result<std::string>& bytes);

/// Reads a level's `player`, and the file that its `base` names, into settings whose folder is set.
void read_player(const Json& json, Settings& settings, const files::Reader& reader = files::read_named);
JsonObject write_player(const Settings& settings);

Sprites read_sprites(const Json& json);
JsonObject write_sprites(const Sprites& sprites);

}  // namespace apsis

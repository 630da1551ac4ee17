#pragma once

#include "core/format/reading.h"
#include "core/level/level.h"

/// The player's tuning and the sprites: inside a level, and in the files that levels share.
namespace apsis {

Result<Player> load_player(const std::string& path);

/// The images' paths come back absolute.
Result<Sprites> load_sprites(const std::string& path);

/// Reads a level's `player`, and the file that its `base` names, into settings whose folder is set.
void read_player(const Json& json, Settings& settings);
JsonObject write_player(const Settings& settings);

Sprites read_sprites(const Json& json);
JsonObject write_sprites(const Sprites& sprites);

}  // namespace apsis

#pragma once

#include <string>

#include "core/base/result.h"

/// Making a project. Each returns the path of its file.
namespace apsis {

/// Where the starter sprites lie in the data folder.
constexpr const char* starter_sprites_file = "sprites/starter.sprites.json";

/// Fills a folder, which need not exist, with a game that plays: a level, a world, a tuning, a types file, a copy of
/// the starter sprites, and what git needs. It replaces nothing, and if it fails, it leaves nothing.
Result<std::string> make_project(const std::string& folder, const std::string& starter_sprites);

/// Adds only a project's file, which names the shared files and the world that the folder holds.
Result<std::string> adopt_folder(const std::string& folder);

}  // namespace apsis

#pragma once

#include "editor/convert/maps/foreign_game.h"

/// Each throws Cancelled if the options' progress says so.
namespace apsis {

/// Reads a Tiled map, world or project, an LDtk project, or a folder. It tells what a file is by its content.
Result<ForeignGame> read_game(const std::string& path, const ReadOptions& options = {});
/// The same for a file whose bytes are at hand.
Result<ForeignGame> read_game(std::string bytes, const std::string& path, const ReadOptions& options = {});

}  // namespace apsis

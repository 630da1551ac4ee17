#pragma once

#include "editor/convert/maps/foreign_game.h"

namespace apsis {

/// Tells what a file is by its content.
Result<ForeignGame> read_game(const std::string& path, const ReadOptions& options = {});
Result<ForeignGame> read_game(std::string bytes, const std::string& path, const ReadOptions& options = {});

}  // namespace apsis

#pragma once

#include "editor/convert/maps/foreign_game.h"

namespace apsis {

/// It throws a Refusal.
ForeignGame read_tiled(const ForeignFile& file, const ReadOptions& options);

}  // namespace apsis

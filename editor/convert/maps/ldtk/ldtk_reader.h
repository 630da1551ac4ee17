#pragma once

#include "editor/convert/maps/foreign_game.h"

namespace apsis {

/// It throws a Refusal.
ForeignGame read_ldtk(const ForeignFile& file, const ReadOptions& options);

}  // namespace apsis

#pragma once

#include "editor/convert/maps/foreign_game.h"
#include "editor/convert/maps/tiled/map_list.h"

/// Each throws a Refusal.
namespace apsis {

/// A lone map.
ForeignGame read_tiled(const ForeignFile& file, const ReadOptions& options);
/// A map that cannot be read is named in `dropped`, unless none can be.
ForeignGame read_tiled(const MapList& list, const ReadOptions& options);

}  // namespace apsis

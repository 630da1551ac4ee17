#pragma once

#include <functional>

#include "core/merge/place.h"
#include "core/merge/tile_comparison.h"
#include "core/merge/versions.h"

namespace apsis {

/// Merges the JSON of a face that both sides have edited.
using MergeFace = std::function<std::string(const JsonPlace&, const Versions&)>;

/// Merges cell by cell. The palette has the base's faces, then those that ours added, and then those that theirs did.
TileMap merge_tile_maps(const JsonPlace& place, const Three<TileMap>& maps, const MergeFace& merge_face,
                        Merging& merging);

}  // namespace apsis

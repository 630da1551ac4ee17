#pragma once

#include "editor/convert/maps/trip/tiled_grid.h"
#include "editor/convert/maps/trip/tiled_writing.h"

namespace apsis {

/// Tiled's layers for one of our tile layers that the grid holds, from the back, as JSON.
///
/// A cell of Tiled's holds one tile, so those that are stacked go into further layers. Painted terrain goes into hidden
/// layers, which come back; the pictures that were chosen for it go into locked ones, which do not.
std::vector<std::string> tiled_layers_of(const Entity& entity, const Layer& layer, const Settings& settings,
                                         const MapGrid& grid, TiledWriting& out);

}  // namespace apsis

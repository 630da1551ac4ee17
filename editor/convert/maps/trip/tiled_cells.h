#pragma once

#include "core/format/json_writer.h"
#include "editor/convert/maps/trip/return_limits.h"
#include "editor/convert/maps/trip/tiled_grid.h"

namespace apsis {

/// The cells of one of Tiled's layers that are not empty. The two lists go together.
struct LayerGids {
    std::vector<Cell> cells;
    std::vector<std::uint32_t> gids;

    bool empty() const { return cells.empty(); }
};

/// Adds them to the layer's JSON: as its `data`, or in an infinite map as its `chunks`.
void add_layer_cells(JsonObject& layer, const LayerGids& tiles, const MapGrid& grid, ReturnLimits& limits);

}  // namespace apsis

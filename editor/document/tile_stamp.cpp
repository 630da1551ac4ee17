#include "editor/document/tile_stamp.h"

#include "editor/document/cell_sets.h"

namespace apsis {

TileStamp TileStamp::of(TileFace face) {
    return {TileMap({std::move(face)}, {PlacedTile{}})};
}

TileStamp TileStamp::around(const TileMap& map) {
    if (map.tiles().empty()) return {};
    const CellBox box = CellBox::around(cells_of(map));
    std::vector<PlacedTile> tiles = map.tiles().list();
    for (PlacedTile& tile : tiles) tile.cell = tile.cell - box.first;
    return {TileMap(map.faces(), std::move(tiles)), box.size()};
}

}  // namespace apsis

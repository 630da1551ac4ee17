#include "editor/document/cell_edits.h"

#include <algorithm>

#include "core/base/limits.h"
#include "editor/document/cell_selection.h"

namespace apsis {
namespace {

using Floating = CellSelection::Floating;

const Tiles& tiles_at_key(const Level& level, const EntityKey& layer) {
    return *level.entities().find(layer)->as<Tiles>();
}

/// The selected tiles, and the layer without them.
Floating lifted_off(const Edit& edit) {
    const CellSelection& selected = *edit.selection.cells();
    const TileMap& map = tiles_at_key(edit.level, selected.layer).map;
    if (selected.floating && selected.floating->laid == map) return *selected.floating;
    Floating lifted{{}, map.replaced(selected.cells, {}), map};
    for (const Cell cell : selected.cells) std::ranges::copy(map.at(cell), std::back_inserter(lifted.tiles));
    return lifted;
}

/// Lays the floating tiles on what is beneath them, and selects the cells. Both are in order of cell.
bool set_down(Edit& edit, const EntityKey& layer, Floating floating, CellSet cells) {
    const CellBox box = CellBox::around(cells);
    if (!is_within_limit(box.first) || !is_within_limit(box.last)) return false;
    CellSet covered;
    covered.reserve(floating.tiles.size());
    std::ranges::transform(floating.tiles, std::back_inserter(covered), &PlacedTile::cell);
    floating.laid = floating.beneath.replaced(as_cell_set(std::move(covered)), floating.tiles);
    if (floating.laid.tiles().size() > limits::tiles_in_layer) return false;
    set_tile_map(edit.level, layer, floating.laid);
    edit.selection = selection_of_cells(layer, std::move(cells), std::move(floating));
    return true;
}

}  // namespace

TileMap selected_tiles(const Edit& edit) {
    const CellSelection& selected = *edit.selection.cells();
    Tiles tiles = tiles_at_key(edit.level, selected.layer);
    tiles.map = TileMap(tiles.map.faces(), lifted_off(edit).tiles);
    return tiles_in(tiles, edit.level.settings(), cells_of(tiles.map));
}

void delete_cells(Edit& edit) {
    const CellSelection& selected = *edit.selection.cells();
    set_tile_map(edit.level, selected.layer, lifted_off(edit).beneath);
    edit.selection = selection_of_cells(selected.layer, selected.cells);
}

bool move_cells(Edit& edit, Cell by, bool leaves_a_copy) {
    const EntityKey layer = edit.selection.cells()->layer;
    Floating floating = lifted_off(edit);
    if (leaves_a_copy) floating.beneath = floating.laid;
    for (PlacedTile& tile : floating.tiles) tile.cell = tile.cell + by;
    CellSet cells = edit.selection.cells()->cells;
    for (Cell& cell : cells) cell = cell + by;
    return set_down(edit, layer, std::move(floating), std::move(cells));
}

bool turn_cells(Edit& edit, TileTurn turn) {
    const EntityKey layer = edit.selection.cells()->layer;
    CellSet cells = edit.selection.cells()->cells;
    const CellBox box = CellBox::around(cells);
    // Halves are rounded towards zero, so that a second turn takes back the first one's rounding.
    const Cell shrinking = box.size() - turned_size(box.size(), turn);
    const Cell corner = box.first + Cell{shrinking.row / 2, shrinking.column / 2};
    for (Cell& cell : cells) cell = corner + turned(cell - box.first, box.size(), turn);

    Floating floating = lifted_off(edit);
    for (PlacedTile& tile : floating.tiles) tile.cell = tile.cell - box.first;
    const TileStamp stamp{TileMap(floating.laid.faces(), std::move(floating.tiles)), box.size()};
    floating.tiles = turned(stamp, turn).map.tiles().list();
    for (PlacedTile& tile : floating.tiles) tile.cell = tile.cell + corner;
    return set_down(edit, layer, std::move(floating), as_cell_set(std::move(cells)));
}

bool paste_cells(Edit& edit, const EntityKey& layer, const TileStamp& stamp, Cell corner) {
    const Tiles& tiles = tiles_at_key(edit.level, layer);
    CellSet cells = cells_of(stamp.map);
    for (Cell& cell : cells) cell = cell + corner;
    const std::optional<TileMap> alone = TileBrush(tiles, edit.level.settings(), stamp, corner).painted({}, cells);
    if (!alone || alone->tiles().empty()) return false;
    return set_down(edit, layer, {alone->tiles().list(), tiles.map.with_faces(alone->faces())}, std::move(cells));
}

}  // namespace apsis

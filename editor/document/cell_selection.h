#pragma once

#include "editor/document/selection.h"
#include "editor/document/tile_edits.h"

/// A region of a tile layer that is selected, and the edits of it. It is a part of the selection, so undo restores it.
namespace apsis {

struct Edit;

struct CellSelection {
    /// Tiles that have been moved or pasted remember what they cover, so moving them on destroys nothing.
    struct Floating {
        std::vector<PlacedTile> tiles;
        TileMap beneath;  ///< The layer without them.
        TileMap laid;     ///< The layer with them. Once the layer is anything else, they are simply a part of it.
    };

    EntityKey layer;
    CellSet cells;  ///< Never empty.
    PointLists outline;
    std::optional<Floating> floating;
};

/// Null unless its layer is all that is selected.
const CellSelection* selected_cells(const Level& level, const Selection& selection);
/// The layer, with those of its cells. There may be none.
Selection selection_of_cells(const EntityKey& layer, CellSet cells);
Selection without_cells(Selection selection);

enum class Combining { replace, add, take_away, intersect };
/// `old` is kept if the result would be more than a layer can hold.
CellSet combined(const CellSet& old, const CellSet& cells, Combining how);

/// What is selected, where it lies, with the faces of a stamp. Each of these needs cells to be selected.
TileMap selected_tiles(const Edit& edit);
void delete_cells(Edit& edit);

/// Each of these returns false, and changes nothing, if the layer would pass a limit. The empty cells of a selection
/// cover nothing.
[[nodiscard]] bool move_cells(Edit& edit, Cell by, bool leaves_a_copy = false);
/// About their middle.
[[nodiscard]] bool turn_cells(Edit& edit, TileTurn turn);
/// Lays a stamp on a layer that the level has, with its top left at a cell, and selects it.
[[nodiscard]] bool paste_cells(Edit& edit, const EntityKey& layer, const TileStamp& stamp, Cell corner);

}  // namespace apsis

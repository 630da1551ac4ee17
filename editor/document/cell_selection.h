#pragma once

#include "editor/document/cell_sets.h"
#include "editor/document/selection.h"

/// A region of a tile layer that is selected. It is a part of the selection, so undo restores it.
namespace apsis {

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
Selection selection_of_cells(const EntityKey& layer, CellSet cells,
                             std::optional<CellSelection::Floating> floating = {});
Selection without_cells(Selection selection);

enum class Combining { replace, add, take_away, intersect };
/// `old` is kept if the result would be more than a layer can hold.
CellSet combined(const CellSet& old, const CellSet& cells, Combining how);

}  // namespace apsis

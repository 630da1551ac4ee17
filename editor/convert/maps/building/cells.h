#pragma once

#include <set>
#include "editor/convert/maps/meaning/choices.h"

/// What the cells of a tile layer become. `roles` has one for each of its faces.
namespace apsis {

/// The tiles that stay tiles, in the map's px. There are several if they are too many for one layer. Those in
/// the cells of `hatches` become ladders that look as they did.
std::vector<Tiles> tiles_for(const ForeignLayer& layer, const std::vector<TileRole>& roles,
                             const std::set<Cell>& hatches);

/// Whether it is only colours that a designer worked by, and that the game did not draw: it means nothing in play, or
/// its cells are drawn by one of the `pictured` layers.
bool is_working_layer(const ForeignLayer& layer, const std::vector<TileRole>& roles,
                      std::span<const ForeignLayer* const> pictured);

/// What some cells become besides.
struct ThingInCells {
    ForeignObject object;  ///< Its id is that of its first cell.
    std::string kind;
};

/// A thing for each tile that becomes one, and boxes of water.
std::vector<ThingInCells> things_in(const ForeignLayer& layer, const std::vector<TileRole>& roles);

/// Names the classes and properties that the tiles have, and that nothing here has a use for.
void note_unused_labels(const ForeignLayer& layer, const std::vector<TileRole>& roles, Notes& dropped);

}  // namespace apsis

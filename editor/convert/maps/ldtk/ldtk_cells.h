#pragma once

#include "editor/convert/maps/ldtk/ldtk_project.h"

namespace apsis::ldtk {

/// One layer of one level, while it is read.
struct LayerInstance {
    Node node;
    const LayerDefinition* definition = nullptr;  ///< Never null.
    ForeignLayer layer;
    bool is_ruled = false;  ///< Its rules have come across, and take the place of the tiles that they placed.

    /// Its rows and columns.
    Cell size() const;
    std::size_t stored_tiles() const { return node["autoLayerTiles"].size() + node["gridTiles"].size(); }
};

/// Gives an IntGrid a face of its own colour for each value that it defines or uses, in that order, and places them.
void add_values(LayerInstance& instance, Project& project);

/// Adds the tiles that LDtk stored, whether they were placed by hand or by rules. Values are not shown under them.
void add_stored_tiles(LayerInstance& instance, Project& project);

}  // namespace apsis::ldtk

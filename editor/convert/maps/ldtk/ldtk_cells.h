#pragma once

#include "editor/convert/maps/ldtk/ldtk_project.h"

namespace apsis::ldtk {

/// One layer of one level, while it is read.
struct LayerInstance {
    Node node;
    const LayerDefinition* definition = nullptr;  ///< Never null.
    ForeignLayer layer;

    /// Its rows and columns.
    Cell size() const;
};

/// Gives an IntGrid a face of its own colour for each value that it defines or uses, in that order, and places them.
void add_values(LayerInstance& instance, Project& project);

/// Adds the tiles that LDtk stored, whether they were placed by hand or by rules. Values are not shown under them.
void add_stored_tiles(LayerInstance& instance, Project& project);

}  // namespace apsis::ldtk

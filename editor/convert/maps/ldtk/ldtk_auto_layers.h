#pragma once

#include "editor/convert/maps/ldtk/ldtk_cells.h"
#include "editor/convert/maps/ldtk/ldtk_families.h"

namespace apsis::ldtk {

/// Makes one level's IntGrid into terrain, and gives it the rules of each layer of its family that can be drawn with
/// it there. Those layers are marked `is_ruled`. The instances have their values, and are in order from the back.
void apply_rules(const Family& family, std::vector<LayerInstance>& instances, Node level, Project& project);

}  // namespace apsis::ldtk

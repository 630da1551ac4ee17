#pragma once

#include "editor/convert/maps/ldtk/ldtk_families.h"

namespace apsis::ldtk {

/// Fills in all of a map but its place among the others. `level` has its layers: it is the level's own file, if any.
void read_level(ForeignMap& map, Node level, const std::vector<Family>& families, Project& project,
                const WorkProgress& progress);

}  // namespace apsis::ldtk

#pragma once

#include <set>
#include "editor/convert/maps/meaning/labels.h"

namespace apsis {

/// Cells of ground, by their layers.
using Hatches = std::map<const ForeignLayer*, std::set<Cell>>;

/// In most games a climber passes through floors, and in ours not. So a tile of ground is climbed where a ladder is
/// drawn over it, and where a ladder ends under it and there is room on top.
Hatches hatches_in(const ForeignMap& map, const Meanings& meanings);

}  // namespace apsis

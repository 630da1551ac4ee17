#pragma once

#include "editor/convert/maps/foreign_map.h"

/// What holds among the maps of a game, once all are read.
namespace apsis {

/// Numbers the planes from 0, and moves each but the first so that none overlap. A plane's maps must follow one
/// another.
void set_planes_apart(std::vector<ForeignMap>& maps);

/// Gives layers of different maps one `place` where they are alike, and keeps the order of each map's.
void match_layer_places(std::vector<ForeignMap>& maps);

}  // namespace apsis

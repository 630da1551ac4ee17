#pragma once

#include "editor/convert/maps/tiled/tiled_reading.h"

namespace apsis {

/// Gives the object the form that the node says, if it says one. The object must have its size, which a capsule needs.
void take_tiled_shape(TiledReading& reading, ForeignObject& object, Node node);

}  // namespace apsis

#pragma once

#include "editor/convert/maps/tiled/tiled_reading.h"

namespace apsis {

/// Turns an image layer, whose one object is its picture, into cells that repeat that wherever it can be seen from the
/// map's area. The layer's `cell` is still the map's.
void repeat_image_layer(TiledReading& reading, ForeignLayer& layer, const Box& map_area, bool across, bool down);

}  // namespace apsis

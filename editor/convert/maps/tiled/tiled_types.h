#pragma once

#include "editor/convert/maps/tiled/tiled_reading.h"

namespace apsis {

/// Gives the game a type for each of the project's classes that is for objects, or that an object of its maps has.
void add_tiled_types(TiledReading& reading);

}  // namespace apsis

#pragma once

#include "core/level/level.h"
#include "core/scene/pictures_on_disk.h"
#include "core/scene/shapes.h"

namespace apsis {

/// What the tiles in an area collide as, for those whose own look does not tell: they have a picture, or are unseen.
Shapes draw_hidden_tile_marks(const Entity& layer, const Settings& settings, const Box& area,
                              const PicturesOnDisk& pictures);

}  // namespace apsis

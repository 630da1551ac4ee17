#pragma once

#include "core/level/level.h"
#include "core/scene/pictures_on_disk.h"
#include "core/scene/shapes.h"

namespace apsis {

/// What the tiles in an area collide as, for those whose own look does not tell: they have a picture, or are unseen.
Shapes draw_hidden_tile_marks(const Entity& layer, const Settings& settings, const Box& area,
                              const PicturesOnDisk& pictures);

/// How far past a tile layer's own tiles those that its tile sets choose can lie, in px. It is 0 for other entities.
double overhang_of_chosen_tiles(const Entity& entity, const Settings& settings, const PicturesOnDisk& pictures);

/// The colour of each face of the palette, where its tiles are too small to be drawn.
std::vector<Color> far_colors_of_faces(const Tiles& tiles, const Settings& settings, const PicturesOnDisk& pictures);

}  // namespace apsis

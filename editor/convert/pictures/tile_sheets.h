#pragma once

#include "core/image/image.h"
#include "core/level/art/tile_layouts.h"

/// Sheets of tiles, as pictures.
namespace apsis {

/// The layout whose joins best explain the edges of a sheet that it fills with square tiles. Null if none clearly does.
const TileLayout* guess_tile_layout(const Image& sheet);

/// The likeliest of the usual sizes that divides a sheet of that size.
Vec2 guess_tile_size(Vec2 sheet);

/// The mean colour of what is not clear, as `#rrggbb`. Empty if all is clear.
std::string mean_color_of(const Image& sheet);

/// A sheet for an artist to paint over, in which each tile shows where its terrain lies. `tile` is in px.
Image template_picture(const TileLayout& layout, Vec2 tile);

}  // namespace apsis

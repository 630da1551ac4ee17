#pragma once

#include "apsis/camera.h"
#include "core/level/level.h"
#include "core/scene/credits.h"
#include "core/scene/pictures_on_disk.h"
#include "core/scene/shapes.h"

/// What lies behind a level.
namespace apsis {

/// The colour that its art gives the top of the sky.
std::optional<Color> own_sky_color(const Settings& settings);
/// Whether its art gives the sky a colour.
bool has_own_sky(const Settings& settings);

/// Where the backdrop's pictures lie as their offsets say, when the camera is there.
Vec2 backdrop_origin(const Level& level);

/// The art's sky and its pictures. It is empty for a level that has neither. `drift` is added to the way that the
/// camera has come from the origin.
Shapes draw_own_backdrop(const Level& level, const PicturesOnDisk& pictures, const Camera& camera, Vec2 drift = {});

/// The same, over the usual stars if the sky has no colour.
Shapes draw_backdrop(const Level& level, const PicturesOnDisk& pictures, const Camera& camera, Vec2 drift = {});

/// The same, with the stars and the art credited apart.
void gather_backdrop(PartGatherer& gatherer, const Level& level, const PicturesOnDisk& pictures, const Camera& camera,
                     Vec2 drift);

}  // namespace apsis

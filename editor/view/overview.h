#pragma once

#include "apsis/camera.h"
#include "core/level/level.h"
#include "core/scene/shapes.h"
#include "core/scene/stage.h"

namespace apsis {

/// A whole level in a small picture: a thumbnail, or the minimap.
struct Overview {
    Scene scene;
    Camera camera;
};

/// The stage shows the level. The picture takes in `also` as well.
Overview overview_of(const Stage& stage, const Level& level, Vec2 size, Box also = {});

}  // namespace apsis

#pragma once

#include "core/level/level.h"
#include "core/scene/art/wardrobe.h"
#include "core/scene/condition.h"
#include "core/scene/pictures_on_disk.h"
#include "core/scene/shapes.h"

namespace apsis {

/// An entity as shapes. Wires have none: see wires.h. Whoever draws many passes a wardrobe that it keeps.
Shapes look_of(const Entity& entity, const Settings& settings, const Condition& condition = {},
               const PicturesOnDisk& pictures = {}, const Wardrobe& wardrobe = {});

/// What of its look stays behind ground that a style dresses: a platform's rail.
Shapes look_behind(const Entity& entity, const Settings& settings, const Condition& condition);

/// How far past its `travel_bounds` its built-in look may reach, in any condition.
double look_margin(const Entity& entity, const Box& bounds);

}  // namespace apsis

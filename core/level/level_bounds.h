#pragma once

#include "apsis/box.h"
#include "core/level/level.h"

/// What a whole level takes up, with all that its doors, platforms and movers sweep.
namespace apsis {

Box content_bounds(const Level& level);
/// The same, of what is seen where it is placed.
Box shown_bounds(const Level& level);
/// The same without any decor or signs.
Box bounds_without_art(const Level& level);

/// Outside these the player dies.
Box death_bounds(const Level& level);
/// The same, for one who knows its `content_bounds` already.
Box death_bounds(const Settings& settings, const Box& content);

}  // namespace apsis

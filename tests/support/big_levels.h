#pragma once

#include "core/level/level.h"

/// Levels for benchmarks and for tests of scale. Each has a spawn over ground at its top left.
namespace apsis::test {

/// A quarter each are polygons of eight points, pickups, decor and markers, on a grid of 64 px, each with three
/// properties.
Level mixed_level(int count);
/// The same things as a Tiled map.
std::string mixed_tmx(const Level& mixed);
/// Planets with ranges, on a grid.
Level wells_level(int count);
/// Ground blocks that meet, in rows of a hundred.
Level blocks_level(int count);

/// Systems on a grid, each with a spinning sun and a moon on an ellipse: two movers, which carry forty things.
Level clockwork_level(int systems);

}  // namespace apsis::test

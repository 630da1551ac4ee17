#pragma once

#include "apsis/shapes.h"

/// What every renderer that has no shader draws alike. The window's shaders have the same formulas.
namespace apsis {

constexpr double label_height = 15;  ///< In screen px.
constexpr Color missing_picture{255, 107, 122, 90};

/// Where a sphere is lit most, and how far that is from its far side, in radii.
constexpr Vec2 sphere_highlight{-0.35, -0.42};
constexpr double sphere_shade_reach = 1.45;

/// A sphere's colour at a share of the way from its highlight to its far side.
Color sphere_color(Color color, double share);

/// A glow's colour at a share of the way from its centre to its edge.
Color glow_color(Color color, double share);

}  // namespace apsis

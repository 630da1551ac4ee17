#pragma once

#include "core/level/level.h"
#include "core/scene/shapes.h"

/// Guides are light, for the usual dark sky. Over a game's own pictures they get a dark edge, or casing, since a light
/// line on a dark one shows against anything.
namespace apsis {

/// How many layers lie behind the level, with parallax. What is in them is a backdrop too.
std::size_t count_far_layers(const Settings& settings);

/// Whether anything but the usual sky and looks may lie under the level's guides.
bool needs_casing(const Settings& settings);

/// If the level needs that, lays the casings of the lines, rings and dots under all the shapes, and frames the labels.
Shapes cased_for(const Settings& settings, Shapes shapes);

/// Gravity's arrows cover the whole view, and casings would smudge a light sky. Under one they are dark instead.
Shapes readable_arrows(const Settings& settings, Shapes arrows);

/// The same as `cased_for`, for each of a scene's parts from `first` on.
void case_parts(Scene& scene, std::size_t first, const Settings& settings);

}  // namespace apsis

#pragma once

#include "core/level/level.h"

/// Turning, scaling and mirroring one entity, by what the table of kinds says of its fields.
namespace apsis {

/// Rounds to a hundredth of a pixel, within the format's limit, so that files hold short numbers that read back.
double tidy(double number);
Vec2 tidy(Vec2 point);

/// A room stays upright; a quarter turn swaps its sides.
void turn_about(Entity& entity, Vec2 pivot, double degrees);

/// The factors are positive. Outlines and paths are scaled exactly; what is round stays round, and a box stays a box.
void scale_about(Entity& entity, Vec2 pivot, Vec2 factor);

enum class Axis { x, y };

/// Mirrors along the axis.
void flip_about(Entity& entity, Vec2 centre, Axis axis, const Settings& settings);

}  // namespace apsis

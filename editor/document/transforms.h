#pragma once

#include "apsis/box.h"
#include "editor/document/history.h"

/// Turning, scaling, mirroring and lining up a selection. As when it is moved, a room takes along what is in it.
namespace apsis {

/// What the selection takes up.
Box bounds_of(const Level& level, const Selection& selection);

/// A room stays upright; a quarter turn swaps its sides.
void rotate_selection(Edit& edit, Vec2 pivot, double degrees);

/// The factors are positive. Outlines and paths are scaled exactly; what is round stays round, and a box stays a box.
void scale_selection(Edit& edit, Vec2 pivot, Vec2 factor);

enum class Axis { x, y };

/// Mirrors along the axis, about the selection's middle.
void flip_selection(Edit& edit, Axis axis);

/// Lines up each thing with the selection's bounds: `share` is 0 for the left or top, 0.5 for the middle and 1 for the
/// right or bottom. A group counts as one thing.
void align_selection(Edit& edit, Axis axis, double share);

/// Makes the gaps between things equal, and leaves the outer two.
void distribute_selection(Edit& edit, Axis axis);

}  // namespace apsis

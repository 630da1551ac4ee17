#pragma once

#include "apsis/box.h"
#include "core/level/reshape.h"
#include "editor/document/history.h"

/// Turning, scaling, mirroring and lining up a selection. As when it is moved, a room takes along what is in it,
/// and a parent its children.
namespace apsis {

/// What the selection takes up.
Box bounds_of(const Level& level, const Selection& selection);

/// core/level/reshape.h says what each of these does to an entity.
void rotate_selection(Edit& edit, Vec2 pivot, double degrees);
void scale_selection(Edit& edit, Vec2 pivot, Vec2 factor);

/// Mirrors along the axis, about the selection's middle.
void flip_selection(Edit& edit, Axis axis);

/// Lines up each thing with the selection's bounds: `share` is 0 for the left or top, 0.5 for the middle and 1 for the
/// right or bottom. A group counts as one thing.
void align_selection(Edit& edit, Axis axis, double share);

/// Makes the gaps between things equal, and leaves the outer two.
void distribute_selection(Edit& edit, Axis axis);

}  // namespace apsis

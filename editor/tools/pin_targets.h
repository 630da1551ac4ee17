#pragma once

#include "editor/tools/gesture.h"

/// The ring that marks a pin's target. In a level that moves, it can be dragged onto any ground.
namespace apsis {

void draw_targets(Shapes& shapes, const Editing& editing, double pixel);

/// Says what a drag would do, if the pointer is on a ring, and returns whether it is.
bool hover_over_target(const Editing& editing, const Pointer& pointer, Shapes& shapes);
/// Null if the pointer is on no ring.
GesturePtr start_aiming(const Editing& editing, const Pointer& pointer);

}  // namespace apsis

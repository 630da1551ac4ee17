#pragma once

#include "core/scene/palette.h"
#include "editor/tools/editing.h"

namespace apsis {

/// `labelled` tells how it ends: with how far and its margin, or with a warning.
void draw_arc(Shapes& shapes, const Arc& arc, Color color, double pixel, bool labelled);

/// Where the player would stand on the surface near the pointer. Nothing if there is none, or the level has errors.
std::optional<Vec2> takeoff_near(const Editing& editing, const Pointer& pointer);

/// The standing, running and tapped jumps both ways from the surface near the pointer.
void draw_arcs_at(const Editing& editing, const Pointer& pointer, Shapes& shapes);

void draw_pins(Shapes& shapes, const Editing& editing, double pixel);

Color color_of(JumpKind kind);

}  // namespace apsis

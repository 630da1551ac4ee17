#pragma once

#include "core/scene/palette.h"
#include "editor/tools/shown_arcs.h"

namespace apsis {

/// `labelled` tells how it ends: with how far and its margin, or with a warning.
void draw_arc(Shapes& shapes, JumpKind kind, const Arc& arc, Color color, double pixel, bool labelled);

/// The standing, running and tapped jumps both ways from the surface near the pointer, and what chained moves reach.
void draw_arcs_at(const Editing& editing, const Pointer& pointer, Shapes& shapes);

void draw_pins(Shapes& shapes, const Editing& editing, double pixel);

Color color_of(JumpKind kind);
Color color_of(const TracedPin& pin);

}  // namespace apsis

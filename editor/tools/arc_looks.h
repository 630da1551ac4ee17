#pragma once

#include "core/scene/palette.h"
#include "editor/tools/arc_cache.h"
#include "editor/tools/editing.h"

namespace apsis {

/// `labelled` tells how it ends: with how far and its margin, or with a warning.
void draw_arc(Shapes& shapes, JumpKind kind, const Arc& arc, Color color, double pixel, bool labelled);

/// Null while the level has errors.
ArcCache* arcs_of(const Editing& editing);
/// Whether arcs are to be shown with the level's power-ups taken.
bool wants_power_ups(const Editing& editing, const Pointer& pointer);

/// Where the player would stand on the surface near the pointer. Nothing if there is none, or the level has errors.
std::optional<Vec2> takeoff_near(const Editing& editing, const Pointer& pointer);

/// The standing, running and tapped jumps both ways from the surface near the pointer, and what chained moves reach.
void draw_arcs_at(const Editing& editing, const Pointer& pointer, Shapes& shapes);

void draw_pins(Shapes& shapes, const Editing& editing, double pixel);

Color color_of(JumpKind kind);

}  // namespace apsis

#pragma once

#include "apsis/camera.h"
#include "editor/tools/editing.h"

/// What the editor draws over a level to explain it. A game draws none of it.
namespace apsis {

void draw_outline(Shapes& shapes, const Entity& entity, const Level& level, const Pen& pen);

/// An entity that is not there yet.
void draw_ghost(Shapes& shapes, const Entity& entity, const Level& level, double opacity,
                const PicturesOnDisk& pictures = {});
/// What a tool would place. `level` is the one that it would then be in.
void draw_tool_ghost(Shapes& shapes, const Editing& editing, const Entity& entity, const Level& level);

/// The edge of a well's range, if it has one.
void draw_range(Shapes& shapes, const Entity& entity, double opacity);

/// The height lines of a ground block.
void draw_height_lines(Shapes& shapes, const Entity& entity, const Settings& settings, const Pen& pen);

/// Where a line well sits for a body at the pointer, if the pointer is on one or under its sway.
void draw_projected_well(Shapes& shapes, const Editing& editing, const Pointer& pointer);

void draw_grid(Shapes& shapes, const Camera& camera, double step);

/// The bounds, if the level sets its own.
void draw_bounds(Shapes& shapes, const Settings& settings);

/// The point of a prefab that goes to an instance's position.
void draw_origin(Shapes& shapes, double pixel);

}  // namespace apsis

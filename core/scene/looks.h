#pragma once

#include "core/level/level.h"
#include "core/scene/shapes.h"

namespace apsis {

/// What play has done to an entity. The default is how it looks in the editor.
struct Condition {
    Vec2 offset;          ///< Of a button or a door.
    bool lit = false;     ///< A button or door that is on, or the checkpoint that counts.
    bool dimmed = false;  ///< A source that is switched off, or a goal that waits for pickups.
    bool gone = false;    ///< A pickup that is taken, or the spawn.
    double seconds = 0;   ///< For what bobs and waves.
};

/// An entity as shapes. Wires have none: see wires.h.
Shapes look_of(const Entity& entity, const Settings& settings, const Condition& condition = {});

/// Holds all that `look_of` draws, in any condition.
Box look_bounds(const Entity& entity, const Settings& settings);

// The looks, a family to a file.
void draw_terrain(Shapes& shapes, const Entity& entity, const Settings& settings);
void draw_source(Shapes& shapes, const Entity& entity, const Condition& condition);
void draw_mechanism(Shapes& shapes, const Entity& entity, const Condition& condition);
void draw_landmark(Shapes& shapes, const Entity& entity, const Settings& settings, const Condition& condition);
void draw_placeholder(Shapes& shapes, const TurnedBox& box, Color color);

}  // namespace apsis

#pragma once

#include "core/level/level.h"
#include "core/scene/shapes.h"

namespace apsis {

/// What play has done to an entity. The default is how it looks in the editor.
struct Condition {
    Vec2 offset;               ///< Of a button, a door or a platform.
    bool lit = false;          ///< A button or door that is on, the checkpoint that counts, or an angry enemy.
    bool dimmed = false;       ///< What a wire has switched off, or a goal that waits for pickups.
    bool gone = false;         ///< What is taken or dead, or is seen only in the editor.
    double seconds = 0;        ///< For what bobs and waves.
    std::optional<Pose> pose;  ///< Of a prop or an enemy.
    double facing = 1;
    Box area{{-Box::endless, -Box::endless}, {Box::endless, Box::endless}};  ///< Tiles outside it are left out.
};

/// An entity as shapes. Wires have none: see wires.h.
Shapes look_of(const Entity& entity, const Settings& settings, const Condition& condition = {});

/// How far past its `travel_bounds` its look may reach, in any condition.
double look_margin(const Entity& entity, const Box& bounds);

// The looks, a family to a file.
void draw_terrain(Shapes& shapes, const Entity& entity, const Settings& settings);
void draw_tiles(Shapes& shapes, const Entity& entity, const Settings& settings, const Box& area);
void draw_source(Shapes& shapes, const Entity& entity, const Settings& settings, const Condition& condition);
void draw_mechanism(Shapes& shapes, const Entity& entity, const Settings& settings, const Condition& condition);
void draw_prop(Shapes& shapes, const Entity& entity, const Settings& settings, const Condition& condition);
void draw_enemy(Shapes& shapes, const Entity& entity, const Condition& condition);
void draw_scenery(Shapes& shapes, const Entity& entity, const Settings& settings);
void draw_landmark(Shapes& shapes, const Entity& entity, const Settings& settings, const Condition& condition);
void draw_placeholder(Shapes& shapes, const TurnedBox& box, Color color);

/// Stretches the entity's picture over a frame, cut to an outline if one is given. False if it has no picture.
bool draw_picture(Shapes& shapes, const Entity& entity, const Settings& settings, const TurnedBox& frame,
                  const PointLists& outline = {});
bool draw_round_picture(Shapes& shapes, const Entity& entity, const Settings& settings, const Pose& pose,
                        double radius);

}  // namespace apsis

#pragma once

#include <functional>

#include "editor/tools/gesture.h"
#include "editor/tools/snapping.h"

namespace apsis {

/// Something on the selected entity that can be dragged.
struct Handle {
    enum class Style {
        point,    ///< A corner, a bend, or a point of a height line.
        add,      ///< Dragging it makes a new point.
        round,    ///< A size that is not a point: a radius, a wave, a turn.
        checker,  ///< Shows its letter.
        plug,     ///< Dragging it starts a wire.
        frame,    ///< Is not dragged: it only shows its `rings`.
    };
    using Reshape = std::function<void(Level&, Vec2 to, const Snap&)>;

    std::string name;  ///< "radius"; it names the step of history too.
    Style style = Style::point;
    Vec2 at;
    Reshape reshape;
    std::function<void(Level&)> remove;  ///< What a right click does, if anything.
    std::string text;                    ///< Shown on a checker, and beside any other.
    PointLists rings;                    ///< Outlines that can be dragged anywhere along them, in place of `at`.
    std::string step;                    ///< Names the step of history, if "Change" and the name would not do.
    std::string modifiers = "Shift holds the angle · Ctrl inverts snapping";
    /// It changes where or how fast something goes, and so it is given the level at rest. Any other is given the level
    /// as it is seen.
    bool sets_course = false;
};

using Handles = std::vector<Handle>;

/// The sides and corners of a box, from its middle.
inline constexpr std::array<Vec2, 8> box_grips{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {1, -1}, {1, 1}, {-1, 1}}};

Handles handles_of(const Entity& entity, const Level& level, double pixel);

/// The handles of the one selected entity, or the frame round several.
Handles selected_handles(const Editing& editing, const Pointer& pointer);

/// A frame that scales and turns the whole selection.
Handles frame_handles(const Editing& editing, const Pointer& pointer);

/// The points of the sprite in hand, in its own pixels.
Handles sprite_handles(const Editing& editing, const Pointer& pointer);

/// The handle under the pointer, or null.
const Handle* handle_at(const Handles& handles, const Pointer& pointer);

/// The edit that a handle's change is made to.
Edit draft_for(const Handle& handle, const Document& document);

GesturePtr drag_handle(const Editing& editing, const Handle& handle, const Pointer& pointer);
std::string hint_for(const Handle& handle);
void draw_handles(Shapes& shapes, const Handles& handles, const Handle* hot, double pixel);

/// Adds a point on the selected entity's outline, path or height line, where the pointer is on it.
bool split_edge(const Editing& editing, const Handles& handles, const Pointer& pointer);

/// A Reshape that changes one entity. It gets the point in the world.
Handle::Reshape reshaping(const Entity& entity, std::function<void(Entity&, Vec2, const Snap&)> change);

/// px of the interface, from the top of something to the handle that turns it.
constexpr double turn_handle_gap = 26;

// The handles for each sort of shape.
void add_well_handles(Handles& handles, const Entity& entity, double pixel);
void add_box_handles(Handles& handles, const Entity& entity, double gravity, double pixel);
/// For each of its fields that is a path or an outline.
void add_point_handles(Handles& handles, const Entity& entity, double pixel);
/// For each of its type's fields of points.
void add_typed_point_handles(Handles& handles, const Entity& entity, double pixel);
void add_bend_handles(Handles& handles, const Entity& entity, double pixel);
void add_ground_handles(Handles& handles, const Entity& entity, const Settings& settings, double pixel);
/// An arrow along the top of a conveyor, whose length is its speed.
void add_conveyor_handles(Handles& handles, const Entity& entity, const Settings& settings, double pixel);
/// For the one selected entity's movers, or for itself if it is one.
void add_mover_handles(Handles& handles, const Editing& editing, double pixel);
/// Whether it is water that is a circle. That has a radius to drag, in place of a box's handles.
bool is_circle_of_water(const Entity& entity);
Handle sea_level_handle(const Entity& entity);

}  // namespace apsis

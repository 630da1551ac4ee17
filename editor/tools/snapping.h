#pragma once

#include <optional>

#include "editor/tools/editing.h"

namespace apsis {

/// The steps that Shift holds an angle to, in degrees.
constexpr double angle_step = 15;

/// Rounds what a drag gives: to a point or an edge nearby, to the grid, or with snapping off to what the eye can tell
/// at this zoom.
class Snap {
public:
    Snap(const Editing& editing, const Pointer& pointer);

    /// Whether the grid is in use.
    bool on() const { return on_; }
    const Pointer& pointer() const { return pointer_; }
    /// For a place in the world.
    Vec2 point(Vec2 point) const;
    /// To the grid alone, as an offset needs.
    Vec2 grid(Vec2 point) const;
    /// Lengths go by half a grid step.
    double length(double length) const;
    /// With Shift, the point or the offset is held to 15° steps about `from`.
    Vec2 point_from(Vec2 from, Vec2 point) const;
    Vec2 offset_from(Vec2 from, Vec2 offset) const;
    /// With Shift, a move keeps to one axis.
    Vec2 axis(Vec2 move) const;
    /// With Shift, 15° steps.
    double angle(double degrees) const;

private:
    const Editing* editing_;
    Pointer pointer_;
    bool on_;
    double step_;
};

/// Whether it is of a kind that stands on the ground.
bool stands(const Entity& entity);

/// Stands the entity on the surface near the pointer, and returns whether there is one. `grip` scales how near it must
/// be.
bool stand_on_surface(Entity& entity, const Editing& editing, const Pointer& pointer, double grip = 1);

/// A place on the surface near the pointer, upright there.
std::optional<Pose> footing_near(const Editing& editing, const Pointer& pointer);

/// Puts the entity at the pointer, upright under the gravity there.
void hang(Entity& entity, const Editing& editing, const Pointer& pointer);

/// Stands it on a surface; but with none near, or with Ctrl, hangs it.
void stand(Entity& entity, const Editing& editing, const Pointer& pointer);

/// How far a room is drawn to its neighbours, in the world.
double room_reach(const Pointer& pointer);

/// The least move, within `reach` on each axis, that brings a side of the box into line with a side of a room near it.
/// `own` is left out.
Vec2 pull_to_rooms(const Level& level, const EntityKey& own, const Box& box, double reach);

/// Moves a ground block that is near the end of another, so that their height lines meet. Returns whether it did.
bool join_ground(Entity& entity, const Settings& settings, const Editing& editing, const Pointer& pointer,
                 double grip = 1);

}  // namespace apsis

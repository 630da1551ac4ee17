#pragma once

#include "core/level/motion/timetable.h"
#include "editor/tools/handles.h"

/// What the handles of a mover share. They are placed by how it is seen, and change the level at rest.
namespace apsis {

/// A mover at the document's moment, with the thing that its handles keep clear of.
struct SeenMover {
    Entity entity;  ///< At rest.
    Shift carrier;
    double seconds = 0;         ///< How long it has run.
    Vec2 arm;                   ///< From it to the thing, at rest. It is zero if it lies at the thing's middle.
    double clearance = 0;       ///< From the thing's position to where a handle is clear of it.
    double side_clearance = 0;  ///< The same, past the handle of a well's range too.
    double pixel = 1;

    const Mover& mover() const { return *entity.as<Mover>(); }
    /// The timetable that it would have after a change, which most often takes some of its motions away.
    Timetable timetable_with(const std::function<void(Mover&)>& change) const;
    /// Where a point that it carries is seen.
    Vec2 seen(Vec2 rest) const { return carrier.moved(Timetable(entity).at(seconds).moved(rest)); }
    Vec2 pivot() const { return seen(entity.position); }
    /// From it to a point that shows its swing, beyond the thing, at rest.
    Vec2 swing_arm() const;

    /// A Reshape that changes its fields, and keeps its course where it is.
    Handle::Reshape reshaping_course(std::function<void(Mover&, Vec2 to, const Snap&)> change) const;
};

/// Adds a handle at the end of a line from a point.
void add_on_stalk(Handles& handles, Vec2 from, Handle handle);

/// Its spin, its period, its speed along a path, and its phase.
void add_pace_handles(Handles& handles, const SeenMover& seen);

}  // namespace apsis

#pragma once

#include "apsis/camera.h"
#include "core/scene/condition.h"
#include "core/sim/compiled_level.h"

namespace apsis {

/// A moment between two ticks of a run.
struct Moment {
    const CompiledLevel& compiled;
    const State& before;
    const State& after;
    double blend = 1;
    bool in_editor = false;  ///< Shows what play hides: the spawn, triggers, rooms and markers.

    /// A death moves the player at once.
    Vec2 player_position() const;
    Pose prop_pose(PropIndex index) const;
    Condition condition_of(const Entity& entity) const;
};

}  // namespace apsis

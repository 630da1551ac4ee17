#pragma once

#include "apsis/camera.h"
#include "core/scene/condition.h"
#include "core/sim/compiled_level.h"

namespace apsis {

class Cues;

/// A moment between two ticks of a run.
struct Moment {
    const CompiledLevel& compiled;
    const State& before;
    const State& after;
    double blend = 1;
    bool in_editor = false;      ///< Shows what play hides: the spawn, triggers, rooms and markers.
    const Cues* cues = nullptr;  ///< Of the run. Without them, every animation has been playing all along.

    double seconds() const;
    /// How much of their last move the frames have made. After a seek there is no earlier tick, so that is all of it.
    double share() const { return before.tick == after.tick ? 1 : blend; }
    Shift shift(FrameIndex frame) const;
    /// The entity may be of any level that equals the run's.
    FrameIndex frame_of(const Entity& entity) const;
    /// From where the level puts an entity to where it has been carried. A prop or an enemy goes its own way.
    Shift shift_of(const Entity& entity) const { return shift(frame_of(entity)); }

    /// Takes what goes with the player from where it is in `after` back to this moment.
    Shift player_carry() const;
    /// A death moves the player at once.
    Vec2 player_position() const;
    Pose prop_pose(PropIndex index) const;
    /// For what a frame carries, it is as at rest.
    Condition condition_of(const Entity& entity) const;
};

/// Whether a frame could carry it. That is quicker to tell than whether one does.
inline bool may_be_carried(const Entity& entity) {
    return !entity.parent.empty() || entity.is<Mover>();
}

}  // namespace apsis

#pragma once

#include "core/sim/compiled_level.h"

/// Pads act before collision is solved, so a body keeps the velocity with which it would have hit the floor under one.
namespace apsis {

struct PadEntry {
    int pad = 0;
    double share = 0;  ///< Of the move, at the moment of impact.
    Vec2 travel;       ///< From the body to where it meets the pad, as that stands now.
};

struct PadExit {
    Vec2 position;
    Vec2 velocity;
    FrameIndex frame = no_frame;  ///< What that is measured against.
    bool teleported = false;
};

/// The first working pad whose face the move enters before any ground stops it. A body that is `resting` on the ground
/// is also taken by a launch pad that it overlaps. The move is measured against `frame`.
std::optional<PadEntry> enter_pad(const CompiledLevel& compiled, const DynamicState& dynamic, const Capsule& body,
                                  Vec2 move, FrameIndex frame, bool resting);

/// What the pad makes of a body that has made the entry's travel. `impact` is measured against `frame`.
PadExit leave_pad(const CompiledLevel& compiled, const Frames& frames, const PadEntry& entry, const Capsule& body,
                  Vec2 impact, FrameIndex frame);

/// `prop` is what the pad has acted on, if not a walker.
Event pad_event(const CompiledLevel& compiled, const PadEntry& entry, const PadExit& exit,
                const Entity* prop = nullptr);

}  // namespace apsis

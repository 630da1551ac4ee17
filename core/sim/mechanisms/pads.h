#pragma once

#include "core/sim/compiled_level.h"

/// Pads act before collision is solved, so a body keeps the velocity with which it would have hit the floor under one.
namespace apsis {

struct PadEntry {
    int pad = 0;
    double share = 0;  ///< Of the move, at the moment of impact.
};

struct PadExit {
    Vec2 position;
    Vec2 velocity;
    bool teleported = false;
};

/// The first working pad whose face the move enters before any ground stops it. A body that is `resting` on the ground
/// is also taken by a launch pad that it overlaps.
std::optional<PadEntry> enter_pad(const CompiledLevel& compiled, const DynamicState& dynamic, const Capsule& body,
                                  Vec2 move, bool resting);

/// What the pad makes of a body at the moment of impact.
PadExit leave_pad(const CompiledLevel& compiled, const PadEntry& entry, const Capsule& body, Vec2 impact);

}  // namespace apsis

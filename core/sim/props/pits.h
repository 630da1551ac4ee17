#pragma once

#include "core/sim/compiled_level.h"

/// A crate that tips over the lip of a pit is wider, from corner to corner, than one that stays level, so it would jam
/// in a pit that has room for it. It is therefore held square as it goes over such a pit, and slid in once its middle
/// is past the lip.
namespace apsis {

/// A pit that a crate fits only when it is square to it.
struct SnugPit {
    Vec2 up;  ///< Along its walls.
    bool is_under_middle = false;
    bool overhangs = false;  ///< Part of the crate is still over a lip.
    /// The moves that would leave the crate clear of both lips, in px to the right of `up`.
    double least_shift = 0;
    double most_shift = 0;
};

/// The one that is open under the crate's middle or its leading end, if there is one.
std::optional<SnugPit> snug_pit_under(const CompiledLevel& compiled, const DynamicState& dynamic, PropIndex index);

/// Sets the crate's sideways speed for this tick, or puts it into the pit's mouth once that is a tick away.
void slide_clear_of_lips(PropState& crate, const SnugPit& pit);

}  // namespace apsis

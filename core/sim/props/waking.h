#pragma once

#include "core/sim/state.h"

namespace apsis {

/// Call when what the props rest on, or their gravity, may have changed.
inline void wake_props(DynamicState& dynamic) {
    for (PropState& prop : dynamic.props) {
        prop.awake = prop.grip != PropState::Grip::lost;
        prop.still_ticks = 0;
    }
}

}  // namespace apsis

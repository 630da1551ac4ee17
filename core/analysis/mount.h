#pragma once

#include "core/sim/compiled_level.h"

namespace apsis {

/// What moves something in a preview: its frame, and for a slider its own slide too.
struct Mount {
    FrameIndex frame = no_frame;
    SliderIndex slider = fixed_ground;

    bool operator==(const Mount&) const = default;

    /// Of an entity of the compiled level.
    static Mount of(const CompiledLevel& compiled, const Entity& entity);
    static Mount under(const DynamicState& dynamic, const Contact& contact) {
        return {frame_under(dynamic, contact), contact.slider};
    }

    /// From rest.
    Shift shift(const DynamicState& dynamic) const;
    Shift carry(const DynamicState& from, const DynamicState& to) const {
        return shift(to).after(shift(from).undone());
    }
};

}  // namespace apsis

#pragma once

#include "core/sim/compiled_level.h"

/// A frame carries a body through its move in strides, each so short that no ground of another frame can pass the
/// body's surface. Far from such ground, one stride is the whole move.
namespace apsis {

struct Rider {
    Capsule body;  ///< It holds the whole of the rider.
    FrameIndex carrier = no_frame;
    double deepest = 0;  ///< How far, in px, ground may come into it in one stride, and still be known to be outside.
};

struct RideStride {
    double end = 1;  ///< As a share of the frames' move.
    /// The frame of the ground that may be met first, if any may in what is left of the move.
    std::optional<FrameIndex> meets;
};

/// From the share that the frames have got to. `strides` have been taken already.
RideStride next_stride(const CompiledLevel& compiled, const DynamicState& dynamic, const Rider& rider, int strides);

}  // namespace apsis

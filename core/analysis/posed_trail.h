#pragma once

#include <map>

#include "core/analysis/trail.h"
#include "core/math/segment.h"

/// A trail is shown on what carried the player, wherever that is at the moment that is shown. So standing on a moon
/// leaves no line, and a jump on it is the same arc as on a still planet.
namespace apsis {

/// Where a level's frames are at one moment. With none, a trail lies where it was in the world.
class FramePoses {
public:
    FramePoses() = default;
    /// The shifts are beside the tree's frames. The level must outlast this.
    FramePoses(const FrameTree& tree, std::vector<Shift> shifts) : frames_(tree.frames()), shifts_(std::move(shifts)) {}

    /// Null for the world, and for a frame that the level no longer has.
    const Shift* find(const FrameName& name) const;
    /// No shift for an index that the level does not have.
    Shift shift(FrameIndex frame) const { return frame >= 0 && frame < std::ssize(shifts_) ? shifts_[frame] : Shift{}; }
    Vec2 place_of(const Trail::Mark& mark) const;

private:
    std::span<const Frame> frames_;
    std::vector<Shift> shifts_;
    mutable std::map<FrameName, int> found_;  ///< A long run comes back to the same few, again and again.
};

struct PosedTrail {
    PointLists stretches;            ///< Broken at a death or a teleport, and where the carrier changes.
    std::vector<Segment> handovers;  ///< From the end of one carrier's stretch to the start of the next one's.
};

/// Points that are no further apart than `shortest_segment` are left out.
PosedTrail posed_trail(const Trail& trail, const FramePoses& poses, double shortest_segment);

}  // namespace apsis

#pragma once

#include "core/analysis/mount.h"

namespace apsis {

/// Chooses the frame from which an arc is seen, which is the innermost that carries both of its ends. So a jump from a
/// moon back to that moon is a hop, however far the moon goes meanwhile. All that it gives is posed as at take-off.
class Vantage {
public:
    /// As the player takes off. The level and the world must outlast it.
    Vantage(const CompiledLevel& compiled, const DynamicState& world, const PlayerState& player);

    /// Call it for each later place of the path.
    void note(const DynamicState& world);
    /// With the player at the last. The rest need this first.
    void end_with(const PlayerState& player);

    bool is_world() const { return chosen_ == candidates_.size(); }
    /// Takes something that is in the world at a place of the path to where it is seen.
    Shift seen_at(std::size_t place) const;
    /// The outlines of something that the arc has met at `point`, and of the ground round that which moves with it, as
    /// they are seen then. None if it has not been seen to move. `met` is null for ground.
    PointLists outlines(const DynamicState& world, Mount mount, const Entity* met, Vec2 point) const;

private:
    FrameIndex frame_round(const PlayerState& player) const;
    FrameIndex shared_frame(FrameIndex a, FrameIndex b) const;

    const CompiledLevel& compiled_;
    const DynamicState& start_;
    std::vector<FrameIndex> candidates_;  ///< Those that carry the take-off, from the innermost out.
    std::vector<Shift> shifts_;           ///< Of each of those, for each place of the path.
    std::size_t chosen_ = 0;              ///< A place among the candidates, or past them for the world.
};

}  // namespace apsis

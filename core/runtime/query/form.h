#pragma once

#include <span>

#include "core/math/casting.h"
#include "core/math/ray_tree.h"

namespace apsis {

/// The shape that an entity has for a game's questions. With no radius, its lines are the sides of rings, which run
/// clockwise round what is inside. With one, it is all that lies that near to them.
struct Form {
    std::span<const Segment> lines;
    double radius = 0;
    bool one_way = false;            ///< It is only the sides that can be stood on, and has no inside.
    bool is_merged = false;          ///< No two of its rings overlap, as with tiles.
    const RayTree* index = nullptr;  ///< Of its lines, if they are many.

    /// What only touches it does not overlap it.
    bool overlaps(const RoundedBox& probe) const;
    /// Where a ray first goes into it, within `limit` of the move.
    std::optional<Impact> ray_impact(Vec2 from, Vec2 move, double limit) const;
    /// The same for a probe. Unless the form is one-way, the probe must start clear of it.
    std::optional<Impact> sweep_impact(const RoundedBox& probe, Vec2 move, double limit) const;
};

}  // namespace apsis

#pragma once

#include <optional>

#include "apsis/box.h"
#include "core/math/segment.h"

/// Where a point or a rounded box that moves in a straight line first meets a segment. Each is solved outright.
namespace apsis {

/// In px. What is no deeper in a surface than this is on it.
constexpr double surface_noise = 1e-7;

/// All that lies within `radius` of a box, which may have no width or height.
struct RoundedBox {
    TurnedBox core;
    double radius = 0;

    bool has_corners() const { return core.half != Vec2{}; }
    bool is_point() const { return !has_corners() && radius == 0; }
    /// How far it reaches from its centre along a unit vector.
    double reach_along(Vec2 way) const {
        const Vec2 own = unrotated(way, core.pose.turn);
        return std::abs(own.x) * core.half.x + std::abs(own.y) * core.half.y + radius;
    }
    Box bounds() const {
        const Vec2 reach{reach_along({1, 0}), reach_along({0, 1})};
        return {core.pose.position - reach, core.pose.position + reach};
    }
};

struct Impact {
    double share = 0;  ///< Of the move. It may be over 1.
    Vec2 point;
    Vec2 normal;  ///< Out of what is met.
};

/// Out of a clockwise ring that it is a side of.
inline Vec2 outward_of(const Segment& side) {
    return -right_of(normalized(side.b - side.a));
}

/// It meets only the outward face. No ray slips between two sides that share an end.
inline std::optional<Impact> ray_to_side(Vec2 from, Vec2 move, const Segment& side) {
    const double a_aside = cross(move, side.a - from);
    const double b_aside = cross(move, side.b - from);
    if (std::min(a_aside, -b_aside) < 0) return std::nullopt;
    const Vec2 along = side.b - side.a;
    const double closing = cross(along, move);
    const double side_length = length(along);
    constexpr double parallel_sine = 1e-9;  // A move that closes less steeply goes along the side.
    if (closing <= parallel_sine * side_length * (std::abs(move.x) + std::abs(move.y))) return std::nullopt;
    const double height = cross(along, side.a - from);
    if (height < -surface_noise * side_length) return std::nullopt;
    const double share = std::max(0.0, height / closing);
    return Impact{share, from + move * share, -right_of(along) / side_length};
}

/// To all that lies within `radius` of the axis. A ray that starts in that meets nothing.
std::optional<Impact> ray_to_capsule(Vec2 from, Vec2 move, const Segment& axis, double radius);

/// The same for a box, which must start clear of it.
std::optional<Impact> sweep_to_capsule(const RoundedBox& box, Vec2 move, const Segment& axis, double radius);

/// Zero if any of the segment is in the box.
double distance_between(const TurnedBox& box, const Segment& segment);

/// Clockwise on screen, from its top.
std::array<Segment, 4> sides_of(const TurnedBox& box);

}  // namespace apsis

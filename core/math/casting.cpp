#include "core/math/casting.h"

namespace apsis {
namespace {

void keep_earlier(std::optional<Impact>& first, const std::optional<Impact>& other) {
    if (other && (!first || other->share < first->share)) first = other;
}

/// The ray does not start inside it.
std::optional<Impact> ray_to_circle(Vec2 from, Vec2 move, Vec2 centre, double radius) {
    const double closing = dot(centre - from, move);
    const double aside = cross(centre - from, move);
    const double move_squared = length_squared(move);
    const double half_chord_squared = radius * radius * move_squared - aside * aside;
    if (closing <= 0 || half_chord_squared <= 0) return std::nullopt;
    const double share = std::max(0.0, (closing - std::sqrt(half_chord_squared)) / move_squared);
    const Vec2 point = from + move * share;
    return Impact{share, point, normalized(point - centre, normalized(-move))};
}

std::optional<Impact> ray_to_raised_side(Vec2 from, Vec2 move, const Segment& side, double raised_by) {
    if (cross(side.b - side.a, move) <= 0) return std::nullopt;
    const Vec2 lift = raised_by > 0 ? outward_of(side) * raised_by : Vec2{};
    return ray_to_side(from, move, {side.a + lift, side.b + lift});
}

}  // namespace

std::optional<Impact> ray_to_capsule(Vec2 from, Vec2 move, const Segment& axis, double radius) {
    std::optional<Impact> first;
    if (radius > 0) {
        if (distance(axis.nearest(from), from) < radius - surface_noise) return std::nullopt;
        first = ray_to_circle(from, move, axis.a, radius);
        if (axis.a == axis.b) return first;
        keep_earlier(first, ray_to_circle(from, move, axis.b, radius));
    }
    keep_earlier(first, ray_to_raised_side(from, move, axis, radius));
    keep_earlier(first, ray_to_raised_side(from, move, {axis.b, axis.a}, radius));
    return first;
}

std::optional<Impact> sweep_to_capsule(const RoundedBox& box, Vec2 move, const Segment& axis, double radius) {
    // Two convex shapes first touch at a corner of one or of the other.
    const double reach = box.radius + radius;
    std::optional<Impact> first;
    const auto try_corner = [&](Vec2 corner) {
        std::optional<Impact> impact = ray_to_capsule(corner, move, axis, reach);
        if (impact) impact->point -= impact->normal * box.radius;
        keep_earlier(first, impact);
    };
    if (!box.has_corners()) {
        try_corner(box.core.pose.position);
        return first;
    }
    for (const Segment& side : sides_of(box.core)) {
        if (side.a == side.b) continue;
        try_corner(side.a);
        for (const Vec2 end : {axis.a, axis.b}) {
            const std::optional<Impact> back = ray_to_raised_side(end, -move, side, reach);
            if (back) keep_earlier(first, Impact{back->share, end - back->normal * radius, -back->normal});
        }
    }
    return first;
}

double distance_between(const TurnedBox& box, const Segment& segment) {
    if (box.half == Vec2{}) return distance(segment.nearest(box.pose.position), box.pose.position);
    const Segment own{box.pose.to_local(segment.a), box.pose.to_local(segment.b)};
    const Box upright{-box.half, box.half};
    const auto [enters, leaves] = upright.clip(own.a, own.b - own.a, 1);
    if (enters <= leaves) return 0;
    double least = Box::endless;
    for (const Vec2 end : {own.a, own.b}) least = std::min(least, length_squared(upright.nearest(end) - end));
    for (const Vec2 corner : TurnedBox{{}, box.half}.corners())
        least = std::min(least, length_squared(own.nearest(corner) - corner));
    return std::sqrt(least);
}

std::array<Segment, 4> sides_of(const TurnedBox& box) {
    const auto [a, b, c, d] = box.corners();
    return {{{a, b}, {b, c}, {c, d}, {d, a}}};
}

}  // namespace apsis

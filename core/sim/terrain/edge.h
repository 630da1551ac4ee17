#pragma once

#include <algorithm>

#include "apsis/box.h"
#include "core/level/motion/frame_tree.h"
#include "core/math/segment.h"

namespace apsis {

/// A place in CompiledLevel::sliders, for ground that moves.
using SliderIndex = int;
constexpr SliderIndex fixed_ground = -1;

/// A place in CompiledLevel::props.
using PropIndex = int;
constexpr PropIndex no_prop = -1;

/// A place in CompiledLevel::materials.
using MaterialIndex = int;
constexpr MaterialIndex plain_ground = -1;

/// The one shape that all ground is made of: all that lies within `radius` of a segment. A polygon is its sides, with
/// no radius and running clockwise; a planet is a segment of no length.
struct Edge {
    Segment line;
    double radius = 0;
    Vec2 one_way_up;  ///< Zero, unless it stops only what comes down on it.
    SliderIndex slider = fixed_ground;
    PropIndex prop = no_prop;
    MaterialIndex material = plain_ground;
    FrameIndex frame = no_frame;

    bool one_way() const { return one_way_up != Vec2{}; }
    /// Out of the polygon that it is a side of.
    Vec2 outward() const { return -right_of(normalized(line.b - line.a, {1, 0})); }
    /// Whether one-way ground has this side.
    bool faces(Vec2 up) const {
        constexpr double least_lean = 0.01;  // The sine of half a degree, so that an upright side never counts.
        return dot(outward(), up) > least_lean;
    }
    Box bounds() const { return Box::between(line.a, line.b).grown(radius); }
    Edge shifted(const Shift& shift) const {
        Edge edge = *this;
        edge.line = {shift.moved(line.a), shift.moved(line.b)};
        edge.one_way_up = shift.turned(one_way_up);
        return edge;
    }
};

/// All that lies within `radius` of the axis from foot to head.
struct Capsule {
    Vec2 centre;
    Vec2 up = screen_up;
    double half_axis = 0;
    double radius = 0;

    Vec2 foot() const { return centre - up * half_axis; }
    Vec2 head() const { return centre + up * half_axis; }
    Box bounds() const { return Box::between(foot(), head()).grown(radius); }
    Capsule moved(Vec2 by) const { return {centre + by, up, half_axis, radius}; }
};

/// In px. A length that is under this is rounding noise.
constexpr double length_noise = 1e-6;

/// Whether the gap may be as small as that. It is cheap, and errs toward yes.
inline bool may_come_within(const Capsule& capsule, const Edge& edge, double gap) {
    const double reach = capsule.half_axis + capsule.radius + edge.radius + gap + length_noise;
    return length_squared(edge.line.nearest(capsule.centre) - capsule.centre) <= reach * reach;
}

/// How a capsule stands to an edge.
struct Contact {
    double gap = 0;       ///< Negative when they overlap.
    Vec2 normal;          ///< From the edge toward the capsule.
    Vec2 point;           ///< On the edge's surface.
    bool corner = false;  ///< The capsule is past the end of a polygon's side, and not square on to it.
    SliderIndex slider = fixed_ground;
    PropIndex prop = no_prop;
    MaterialIndex material = plain_ground;
    FrameIndex frame = no_frame;
};

/// The one distance function, behind every sweep and sensor.
inline Contact contact_between(const Capsule& capsule, const Edge& edge) {
    const Segment axis{capsule.foot(), capsule.head()};
    const NearestPair pair = nearest_pair(axis, edge.line);
    const Vec2 core = edge.line.at(pair.second);
    const Vec2 apart = axis.at(pair.first) - core;
    const double away = length(apart);
    constexpr double least_apart = 1e-9;  // In px. Any nearer, the axis lies on the edge, and gives no direction.
    const Vec2 normal = away > least_apart ? apart / away : edge.outward();
    const bool at_end = pair.second == 0 || pair.second == 1;
    const bool corner = edge.radius == 0 && at_end && std::abs(dot(normal, edge.line.b - edge.line.a)) > length_noise;
    return {away - edge.radius - capsule.radius,
            normal,
            core + normal * edge.radius,
            corner,
            edge.slider,
            edge.prop,
            edge.material,
            edge.frame};
}

bool overlaps(const Capsule& capsule, const TurnedBox& box);

/// How many places, no more than its radius apart, a body is tried at on its straight way from `from` to where it is.
inline double samples_on_way(const Capsule& body, Vec2 from) {
    constexpr double most_samples = 10'000;  // So that an absurd speed cannot stall a tick.
    return std::clamp(std::ceil(distance(from, body.centre) / body.radius), 1.0, most_samples);
}

/// Which of those places, from 1, is the first at which `touches(capsule)` holds, or 0.
template <class Touches>
int first_touch(const Capsule& body, Vec2 from, Touches touches) {
    const Vec2 back = from - body.centre;
    const double samples = samples_on_way(body, from);
    for (int i = 1; i <= samples; ++i) {
        if (touches(body.moved(back * (1 - i / samples)))) return i;
    }
    return 0;
}

}  // namespace apsis

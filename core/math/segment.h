#pragma once

#include "apsis/vec2.h"

namespace apsis {

constexpr double clamp01(double t) {
    if (t < 0) return 0;
    return t > 1 ? 1 : t;
}

struct Segment {
    Vec2 a;
    Vec2 b;

    constexpr Vec2 at(double t) const { return lerp(a, b, t); }

    /// How far along, from 0 to 1, the point nearest to `point` lies.
    constexpr double project(Vec2 point) const {
        const double span = length_squared(b - a);
        return span > 0 ? clamp01(dot(point - a, b - a) / span) : 0;
    }
    constexpr Vec2 nearest(Vec2 point) const { return at(project(point)); }
};

/// How far along each of two segments their nearest points lie.
struct NearestPair {
    double first;
    double second;
};

constexpr NearestPair nearest_pair(const Segment& first, const Segment& second) {
    const Vec2 u = first.b - first.a;
    const Vec2 v = second.b - second.a;
    const double turn = cross(u, v);
    // Start from where the two lines meet, then clamp to each segment in turn. Parallel lines may start anywhere.
    constexpr double least_turn_squared = 1e-18;
    const bool lines_meet = turn * turn > least_turn_squared;
    const double s = lines_meet ? clamp01(cross(second.a - first.a, v) / turn) : 0;
    const double t = second.project(first.at(s));
    return {first.project(second.at(t)), t};
}

}  // namespace apsis

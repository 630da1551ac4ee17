#pragma once

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

#include "apsis/vec2.h"

namespace apsis {

/// An axis-aligned box. It starts empty.
struct Box {
    static constexpr double endless = std::numeric_limits<double>::infinity();
    Vec2 min{endless, endless};
    Vec2 max{-endless, -endless};

    static constexpr Box around(Vec2 centre, double reach) {
        return {centre - Vec2{reach, reach}, centre + Vec2{reach, reach}};
    }
    static constexpr Box between(Vec2 a, Vec2 b) {
        return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
    }
    template <class Range>
    static Box of(const Range& points) {
        Box box;
        for (const Vec2 point : points) box.add(point);
        return box;
    }

    bool operator==(const Box&) const = default;
    constexpr bool empty() const { return min.x > max.x || min.y > max.y; }
    constexpr Vec2 centre() const { return (min + max) / 2; }
    constexpr Vec2 size() const { return max - min; }
    constexpr Box moved(Vec2 by) const { return {min + by, max + by}; }
    constexpr Box grown(double by) const { return {min - Vec2{by, by}, max + Vec2{by, by}}; }
    constexpr bool contains(Vec2 p) const { return p.x >= min.x && p.x <= max.x && p.y >= min.y && p.y <= max.y; }
    constexpr bool overlaps(const Box& o) const {
        return min.x <= o.max.x && o.min.x <= max.x && min.y <= o.max.y && o.min.y <= max.y;
    }
    constexpr Vec2 nearest(Vec2 p) const { return {clamp(p.x, min.x, max.x), clamp(p.y, min.y, max.y)}; }

    /// The stretch of a ray, from 0 to `reach`, that lies inside. It is empty if its start is past its end.
    constexpr std::pair<double, double> clip(Vec2 from, Vec2 way, double reach) const {
        double first = 0;
        double last = reach;
        for (const auto axis : {&Vec2::x, &Vec2::y}) {
            const double start = from.*axis;
            const double pace = way.*axis;
            if (pace == 0) {
                const bool passes_by = start < min.*axis || start > max.*axis;
                if (passes_by) return {1, 0};
                continue;
            }
            const Vec2 near_corner = pace > 0 ? min : max;
            const Vec2 far_corner = pace > 0 ? max : min;
            first = std::max((near_corner.*axis - start) / pace, first);
            last = std::min((far_corner.*axis - start) / pace, last);
        }
        return {first, last};
    }

    constexpr void add(Vec2 point) { add(Box{point, point}); }
    constexpr void add(const Box& o) {
        min = {std::min(min.x, o.min.x), std::min(min.y, o.min.y)};
        max = {std::max(max.x, o.max.x), std::max(max.y, o.max.y)};
    }

private:
    /// Unlike std::clamp, it may be given the crossed limits of an empty box.
    static constexpr double clamp(double v, double low, double high) {
        if (v < low) return low;
        return v > high ? high : v;
    }
};

/// A box at any angle, about its centre.
struct TurnedBox {
    Pose pose;
    Vec2 half;

    /// Clockwise on screen, from its own top left.
    constexpr std::array<Vec2, 4> corners() const {
        return {pose.to_world(-half), pose.to_world(Vec2{half.x, -half.y}), pose.to_world(half),
                pose.to_world(Vec2{-half.x, half.y})};
    }
    Points outline() const {
        const auto all = corners();
        return {all.begin(), all.end()};
    }
    Box bounds() const { return Box::of(corners()); }
    constexpr bool contains(Vec2 point) const { return Box{-half, half}.contains(pose.to_local(point)); }
    /// Zero inside.
    double distance_to(Vec2 point) const {
        const Vec2 local = pose.to_local(point);
        return distance(local, Box{-half, half}.nearest(local));
    }
};

}  // namespace apsis

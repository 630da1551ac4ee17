#include "core/math/polygon.h"

#include <algorithm>
#include <utility>

#include "core/math/box_tree.h"
#include "core/math/segment.h"

namespace apsis {
namespace {

/// In px, or in degrees for directions. It is far under what a file holds, and far over rounding noise.
constexpr double same_place = 1e-6;

/// An edge of a ring, and the corner before it.
struct Side {
    Vec2 before;
    Segment edge;
};

/// +1 on the right hand of the line, -1 on its left, and 0 on it.
int side_of(const Segment& line, Vec2 point) {
    const double offset = cross(normalized(line.b - line.a), point - line.a);
    if (std::abs(offset) <= same_place) return 0;
    return offset > 0 ? 1 : -1;
}

/// Which side of the bend `from`, `corner`, `to` a point near the corner lies on; 0 is along it.
int side_of_bend(Vec2 from, Vec2 corner, Vec2 to, Vec2 point) {
    const auto turn_to = [&](Vec2 p) {
        const double angle = angle_of(unrotated(p - corner, normalized(to - corner)));
        return angle < 0 ? angle + 360 : angle;
    };
    const double angle = turn_to(point);
    const double back = turn_to(from);
    if (angle < same_place || angle > 360 - same_place || std::abs(angle - back) < same_place) return 0;
    return angle < back ? 1 : -1;
}

/// Whether `second` crosses `first` in mid-edge, or at the corner where it starts.
bool crosses(const Side& first, const Side& second) {
    const Segment& p = first.edge;
    const Segment& q = second.edge;
    const bool straddle = side_of(p, q.a) * side_of(p, q.b) < 0 && side_of(q, p.a) * side_of(q, p.b) < 0;
    if (straddle) return true;
    // A corner at the end of `first` is at the start of the next edge, and is judged there.
    const bool starts_on_first = distance(p.nearest(q.a), q.a) <= same_place && distance(p.b, q.a) > same_place;
    if (!starts_on_first) return false;
    const Vec2 from = distance(p.a, q.a) <= same_place ? first.before : p.a;
    return side_of_bend(from, q.a, p.b, second.before) * side_of_bend(from, q.a, p.b, q.b) < 0;
}

/// Adds a parabola from the middle of the edge before a corner up to, but not at, the middle of the edge after it.
void add_rounded_corner(Points& curve, Vec2 before, Vec2 corner, Vec2 after) {
    constexpr double tolerance = 0.1;  // In px, from the true parabola.
    constexpr int most_steps = 32;     // To a corner, however large.
    const Vec2 from = lerp(before, corner, 0.5);
    const Vec2 to = lerp(corner, after, 0.5);
    // A chord's distance from the parabola falls with the square of the number of steps.
    const double bulge = length(from + to - corner * 2) / 4;
    const int steps = std::clamp(static_cast<int>(std::ceil(std::sqrt(bulge / tolerance))), 1, most_steps);
    for (int step = 0; step < steps; ++step) {
        const double t = static_cast<double>(step) / steps;
        curve.push_back(lerp(lerp(from, corner, t), lerp(corner, to, t), t));
    }
}

}  // namespace

double signed_area(std::span<const Vec2> ring) {
    double twice = 0;
    for (std::size_t i = 2; i < ring.size(); ++i) twice += cross(ring[i - 1] - ring[0], ring[i] - ring[0]);
    return twice / 2;
}

bool ring_contains(std::span<const Vec2> ring, Vec2 point) {
    bool inside = false;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const Vec2 a = ring[i];
        const Vec2 b = ring[(i + 1) % ring.size()];
        const bool spans_its_row = (a.y > point.y) != (b.y > point.y);
        if (!spans_its_row) continue;
        const double crossing_x = a.x + (point.y - a.y) * (b.x - a.x) / (b.y - a.y);
        if (point.x < crossing_x) inside = !inside;
    }
    return inside;
}

Points without_repeats(std::span<const Vec2> points, bool closed) {
    Points kept;
    kept.reserve(points.size());
    for (const Vec2 point : points) {
        if (kept.empty() || distance(kept.back(), point) > same_place) kept.push_back(point);
    }
    while (closed && kept.size() > 1 && distance(kept.back(), kept.front()) <= same_place) kept.pop_back();
    return kept;
}

Points wound(Points ring, bool clockwise) {
    if ((signed_area(ring) > 0) != clockwise) std::reverse(ring.begin(), ring.end());
    return ring;
}

bool rings_cross(std::span<const Points> rings) {
    std::vector<Side> sides;
    std::vector<Box> boxes;
    for (const Points& ring : rings) {
        const std::size_t n = ring.size();
        for (std::size_t i = 0; i < n; ++i) {
            sides.push_back({ring[(i + n - 1) % n], {ring[i], ring[(i + 1) % n]}});
            boxes.push_back(Box::between(ring[i], ring[(i + 1) % n]).grown(same_place));
        }
    }
    const BoxTree tree(boxes);
    bool found = false;
    for (std::size_t i = 0; i < sides.size() && !found; ++i) {
        tree.query(boxes[i], [&](int j) {
            if (!found && std::cmp_not_equal(i, j)) found = crosses(sides[i], sides[j]);
        });
    }
    return found;
}

Points smoothed(std::span<const Vec2> ring) {
    Points curve;
    const std::size_t n = ring.size();
    for (std::size_t i = 0; i < n; ++i) add_rounded_corner(curve, ring[(i + n - 1) % n], ring[i], ring[(i + 1) % n]);
    return curve;
}

Points smoothed_path(std::span<const Vec2> path) {
    Points curve{path.front()};
    for (std::size_t i = 1; i + 1 < path.size(); ++i) add_rounded_corner(curve, path[i - 1], path[i], path[i + 1]);
    curve.push_back(lerp(path[path.size() - 2], path.back(), 0.5));
    curve.push_back(path.back());
    return curve;
}

Points curve_through(std::span<const Vec2> points, bool closed) {
    const std::size_t n = points.size();
    const auto heading_at = [&](std::size_t i) {
        const Vec2 before = closed || i > 0 ? points[(i + n - 1) % n] : points[i];
        const Vec2 after = closed || i + 1 < n ? points[(i + 1) % n] : points[i];
        return normalized(normalized(points[i] - before) + normalized(after - points[i]));
    };
    Points curve{points.front()};
    for (std::size_t i = 0; i < (closed ? n : n - 1); ++i) {
        const Vec2 from = points[i];
        const Vec2 to = points[(i + 1) % n];
        // With handles of this share of the chord, four points of a square give a circle.
        constexpr double handle_share = 0.39;
        const double handle = handle_share * distance(from, to);
        const Vec2 leaving = from + heading_at(i) * handle;
        const Vec2 arriving = to - heading_at((i + 1) % n) * handle;
        for (std::size_t step = 1; step < steps_of_a_curve; ++step) {
            const double t = static_cast<double>(step) / steps_of_a_curve;
            const Vec2 middle = lerp(leaving, arriving, t);
            curve.push_back(lerp(lerp(lerp(from, leaving, t), middle, t), lerp(middle, lerp(arriving, to, t), t), t));
        }
        curve.push_back(to);
    }
    return curve;
}

Points simplified(std::span<const Vec2> path, double tolerance) {
    if (path.size() < 3) return {path.begin(), path.end()};
    Points kept{path.front()};
    std::size_t from = 0;
    // Douglas and Peucker's method: a chord that strays too far is split at its worst point.
    std::vector<std::size_t> goals{path.size() - 1};
    while (!goals.empty()) {
        const Segment chord{path[from], path[goals.back()]};
        std::size_t worst = from;
        double error = tolerance;
        for (std::size_t i = from + 1; i < goals.back(); ++i) {
            const double off = distance(chord.nearest(path[i]), path[i]);
            if (off > error) {
                error = off;
                worst = i;
            }
        }
        if (worst != from) {
            goals.push_back(worst);
            continue;
        }
        from = goals.back();
        goals.pop_back();
        kept.push_back(path[from]);
    }
    return kept;
}

PathPoint nearest_on_path(std::span<const Vec2> points, bool closed, Vec2 point) {
    PathPoint best{points.front()};
    for (std::size_t i = 0; i + (closed ? 0 : 1) < points.size(); ++i) {
        const Vec2 foot = Segment{points[i], points[(i + 1) % points.size()]}.nearest(point);
        if (length_squared(foot - point) < length_squared(best.point - point)) best = {foot, i};
    }
    return best;
}

bool rings_are_tangled(std::span<const Points> rings) {
    // So few edges are quick even if each is near every other. Beyond that, an untangled edge has a handful near it.
    constexpr std::size_t few_edges = 1500;
    constexpr std::size_t most_neighbours = 20;
    std::size_t count = 0;
    for (const Points& ring : rings) count += ring.size();
    if (count < few_edges) return false;
    std::vector<Box> boxes;
    for (const Points& ring : rings) {
        for (std::size_t i = 0; i < ring.size(); ++i)
            boxes.push_back(Box::between(ring[i], ring[(i + 1) % ring.size()]).grown(same_place));
    }
    const BoxTree tree(boxes);
    const std::size_t most_pairs = few_edges * few_edges + most_neighbours * count;
    std::size_t pairs = 0;
    for (std::size_t i = 0; i < boxes.size() && pairs <= most_pairs; ++i) tree.query(boxes[i], [&](int) { ++pairs; });
    return pairs > most_pairs;
}

}  // namespace apsis

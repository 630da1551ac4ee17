#include "core/runtime/query/form.h"

#include <tuple>

#include "apsis/queries.h"

namespace apsis {
namespace {

/// Calls `visit(line)` for each that a box may meet within `limit` of its move.
template <class Visit>
void for_lines_on_way(const Form& form, const Box& start, Vec2 move, const double& limit, Visit&& visit) {
    if (form.index) {
        form.index->search({start, move}, category::all, limit, [&](int line) { visit(form.lines[line]); });
    } else {
        for (const Segment& line : form.lines) visit(line);
    }
}

bool rings_wind_round(const Form& form, Vec2 point) {
    const double top = form.index ? std::min(form.index->whole().box.min.y, point.y) : point.y;
    int winding = 0;
    for_lines_on_way(form, {{point.x, top}, point}, {}, 1, [&](const Segment& side) {
        const bool spans_its_column = (side.a.x <= point.x) != (side.b.x <= point.x);
        if (!spans_its_column || side.at((point.x - side.a.x) / (side.b.x - side.a.x)).y >= point.y) return;
        winding += side.a.x < side.b.x ? 1 : -1;
    });
    return winding > 0;
}

/// For merged rings the nearest side above the point tells, so a tall tile layer costs no more than a low one.
bool nearest_side_holds(const Form& form, Vec2 point) {
    const double height = form.index ? point.y - form.index->whole().box.min.y + 1 : Box::endless;
    if (height <= 0) return false;
    double limit = 1;
    // Of two sides that start at one corner, the one that falls more steeply is the nearer just past it.
    // Where merging has left a seam, the top of the lower ring counts.
    std::tuple<double, double, bool> nearest{-Box::endless, 0, false};
    for_lines_on_way(form, {point, point}, {0, -height}, limit, [&](const Segment& side) {
        const bool is_top = side.a.x < side.b.x;
        const auto [left, right] = is_top ? side : Segment{side.b, side.a};
        if (point.x < left.x || point.x >= right.x) return;
        const double slope = (right.y - left.y) / (right.x - left.x);
        const double y = left.y + slope * (point.x - left.x);
        if (y >= point.y || std::tuple(y, slope, is_top) < nearest) return;
        nearest = {y, slope, is_top};
        limit = (point.y - y) / height;
    });
    return std::get<bool>(nearest);
}

/// `radius` is the line's.
bool reaches_into_line(const RoundedBox& probe, const Segment& line, double radius) {
    const double apart = distance_between(probe.core, line);
    return apart < probe.radius + radius - surface_noise || (apart == 0 && probe.has_corners());
}

/// As for a walker, a corner holds what is over it, and not what comes at it from the side.
bool lands_on_top(const Impact& impact, const Segment& top) {
    constexpr double over_corner_cos = 0.7;  // Of 45°.
    return dot(impact.normal, outward_of(top)) >= over_corner_cos;
}

}  // namespace

bool Form::overlaps(const RoundedBox& probe) const {
    const Vec2 centre = probe.core.pose.position;
    bool reaches_in = false;
    bool is_on_outline = false;
    for_lines_on_way(*this, probe.bounds(), {}, 1, [&](const Segment& line) {
        reaches_in = reaches_in || reaches_into_line(probe, line, radius);
        is_on_outline = is_on_outline || (probe.is_point() && distance_between(probe.core, line) <= surface_noise);
    });
    const bool has_rings = radius == 0 && !one_way;
    if (reaches_in || !has_rings || is_on_outline) return reaches_in;
    return is_merged ? nearest_side_holds(*this, centre) : rings_wind_round(*this, centre);
}

std::optional<Impact> Form::ray_impact(Vec2 from, Vec2 move, double limit) const {
    // The capsules of a line well overlap, so a ray that starts in one meets the buried end of the next.
    const bool has_buried_ends = radius > 0 && lines.size() > 1;
    std::optional<Impact> first;
    for_lines_on_way(*this, {from, from}, move, limit, [&](const Segment& line) {
        const std::optional<Impact> impact =
            radius > 0 ? ray_to_capsule(from, move, line, radius) : ray_to_side(from, move, line);
        if (!impact || impact->share > limit) return;
        if (has_buried_ends && overlaps({{{impact->point}}})) return;
        first = impact;
        limit = impact->share;
    });
    return first;
}

std::optional<Impact> Form::sweep_impact(const RoundedBox& probe, Vec2 move, double limit) const {
    std::optional<Impact> first;
    for_lines_on_way(*this, probe.bounds(), move, limit, [&](const Segment& line) {
        const bool faces_away = radius == 0 && cross(line.b - line.a, move) <= 0;
        if (faces_away) return;
        const std::optional<Impact> impact = sweep_to_capsule(probe, move, line, radius);
        if (!impact || impact->share > limit) return;
        if (one_way && (!lands_on_top(*impact, line) || reaches_into_line(probe, line, 0))) return;
        first = impact;
        limit = impact->share;
    });
    return first;
}

}  // namespace apsis

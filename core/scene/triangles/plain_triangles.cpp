#include "core/scene/triangles/plain_triangles.h"

#include <algorithm>

#include "core/math/triangulation.h"
#include "core/scene/shading.h"
#include "core/scene/triangles/strokes.h"

namespace apsis {
namespace {

/// In px. A fringe reaches this far to each side of the true edge.
constexpr double half_fringe = 0.5;
/// In px: how far a curve's straight pieces may stray from it.
constexpr double curve_tolerance = 0.2;

int steps_in_a_quarter_turn(double radius) {
    constexpr double most_steps = 1024;  // Enough for a radius of over half a million px.
    const double steps = std::ceil(tau / 4 / std::sqrt(8 * curve_tolerance / radius));
    return steps > 1 ? static_cast<int>(std::min(steps, most_steps)) : 1;
}

/// What is thinner than a px is drawn a px wide, and fainter.
Color thinned(Color color, double width) {
    constexpr double faintest = 0.3;  // A share of its opacity. However thin a thing is, it still shows.
    return width < 1 ? color.faded(std::max(width, faintest)) : color;
}

/// A shaded disc is made of this many bands at most, between which its colour strays by about 1%.
constexpr int most_shade_bands = 8;

int shade_bands_for(double radius) {
    constexpr double narrowest_band = 3;  // px
    constexpr double fewest_bands = 2;
    return static_cast<int>(std::clamp(radius / narrowest_band, fewest_bands, 1.0 * most_shade_bands));
}

}  // namespace

void PlainTriangles::add_bands(const TurnedBox& core, std::span<const Contour> contours, bool is_filled) {
    const int steps = steps_in_a_quarter_turn(contours.back().radius);
    const Vec2 step = direction(90.0 / steps);
    const ScreenCorner middle{core.pose.position, contours.front().color};
    // The contours are joined along spokes, each of which starts at a corner of the core.
    const auto join = [&](Vec2 from, Vec2 from_way, Vec2 to, Vec2 to_way) {
        const auto on = [](Vec2 start, Vec2 way, const Contour& contour) {
            return ScreenCorner{start + way * contour.radius, contour.color};
        };
        if (is_filled) sink_.add(middle, on(from, from_way, contours.front()), on(to, to_way, contours.front()));
        for (std::size_t i = 1; i < contours.size(); ++i) {
            sink_.add_quad(on(from, from_way, contours[i - 1]), on(from, from_way, contours[i]),
                           on(to, to_way, contours[i]), on(to, to_way, contours[i - 1]));
        }
    };
    const std::array corners = core.corners();
    Vec2 side_way = -core.pose.turn;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        Vec2 way = side_way;
        side_way = right_of(side_way);
        for (int n = 1; n <= steps; ++n) {
            const Vec2 next_way = n == steps ? side_way : rotated(way, step);
            join(corners[i], way, corners[i], next_way);
            way = next_way;
        }
        const Vec2 next_corner = corners[(i + 1) % corners.size()];
        if (next_corner != corners[i]) join(corners[i], way, next_corner, way);
    }
}

void PlainTriangles::add_rounded(const TurnedBox& box, double corner, Color color) {
    const double thinnest = std::min(box.half.x, box.half.y);
    if (!(thinnest > 0) || color.a == 0 || !may_show(box.pose.position, box.half.x + box.half.y)) return;
    color = thinned(color, 2 * thinnest);
    const Vec2 half{std::max(box.half.x, half_fringe), std::max(box.half.y, half_fringe)};
    const double radius = std::max(std::min(corner, thinnest), half_fringe);
    const std::array contours{Contour{radius - half_fringe, color}, Contour{radius + half_fringe, color.faded(0)}};
    add_bands({box.pose, half - Vec2{radius, radius}}, contours, true);
}

void PlainTriangles::add_glow(Vec2 centre, double radius, Color color) {
    const int bands = shade_bands_for(radius);
    std::array<Contour, most_shade_bands + 1> contours;
    for (int i = 0; i <= bands; ++i) {
        const double share = 1.0 * i / bands;
        contours[i] = {radius * share, glow_color(color, share)};
    }
    add_bands({{centre}}, std::span(contours).first(bands + 1), false);
}

// Its bands are circles round the highlight at first, and come to lie round its centre at its edge.
void PlainTriangles::add_sphere(Vec2 centre, double radius, Color color) {
    constexpr int fewest_steps = 4;  // With fewer, the shading shows facets.
    const int bands = shade_bands_for(radius);
    const int spokes = 4 * std::max(steps_in_a_quarter_turn(radius), fewest_steps);
    const Vec2 step = direction(360.0 / spokes);
    using Spoke = std::array<ScreenCorner, most_shade_bands + 2>;
    const auto spoke_along = [&](Vec2 way) {
        Spoke spoke;
        const double reach = distance(sphere_highlight, way) / sphere_shade_reach;
        for (int i = 0; i <= bands; ++i) {
            const double share = 1.0 * i / bands;
            spoke[i] = {centre + lerp(sphere_highlight, way, share) * (radius - half_fringe),
                        sphere_color(color, std::min(reach * share, 1.0))};
        }
        spoke[bands + 1] = {centre + way * (radius + half_fringe), spoke[bands].color.faded(0)};
        return spoke;
    };
    constexpr Vec2 first_way{1, 0};
    Vec2 way = first_way;
    Spoke last = spoke_along(way);
    for (int n = 1; n <= spokes; ++n) {
        way = n == spokes ? first_way : rotated(way, step);
        const Spoke next = spoke_along(way);
        for (int i = 0; i <= bands; ++i) sink_.add_quad(last[i], last[i + 1], next[i + 1], next[i]);
        last = next;
    }
}

void PlainTriangles::add_bar(Vec2 from, Vec2 to, double width, Color color) {
    color = thinned(color, width);
    const Color clear = color.faded(0);
    const Vec2 aside = right_of(normalized(to - from));
    const double half = std::max(width / 2, half_fringe);
    const std::array contours{Contour{-half - half_fringe, clear}, Contour{half_fringe - half, color},
                              Contour{half - half_fringe, color}, Contour{half + half_fringe, clear}};
    for (std::size_t i = 1; i < contours.size(); ++i) {
        const Contour& left = contours[i - 1];
        const Contour& right = contours[i];
        sink_.add_quad({from + aside * left.radius, left.color}, {to + aside * left.radius, left.color},
                       {to + aside * right.radius, right.color}, {from + aside * right.radius, right.color});
    }
}

void PlainTriangles::add(const Disc& disc) {
    const Vec2 centre = camera_.to_screen(disc.centre);
    const double radius = disc.radius * camera_.zoom;
    if (!(radius > 0) || !may_show(centre, radius)) return;
    if (disc.shading == Disc::Shading::glow) return add_glow(centre, radius, disc.color);
    if (disc.shading == Disc::Shading::sphere && radius > 1) return add_sphere(centre, radius, disc.color);
    add_rounded({{centre}, {radius, radius}}, radius, disc.color);
}

void PlainTriangles::add(const Ring& ring) {
    const Vec2 centre = camera_.to_screen(ring.centre);
    const double radius = ring.radius * camera_.zoom;
    const double width = width_of(ring.pen);
    if (!(width > 0) || !may_show(centre, radius + width)) return;
    const double half = std::max(width / 2, half_fringe);
    const double outer = radius + half;
    const Color color = thinned(ring.pen.color, width);
    const bool has_hole = radius - half > half_fringe;
    if (!has_hole) return add_rounded({{centre}, {outer, outer}}, outer, color);
    const std::array contours{Contour{radius - half - half_fringe, color.faded(0)},
                              Contour{radius - half + half_fringe, color}, Contour{outer - half_fringe, color},
                              Contour{outer + half_fringe, color.faded(0)}};
    add_bands({{centre}}, contours, false);
}

void PlainTriangles::add(const RoundBox& box) {
    const TurnedBox screen{{camera_.to_screen(box.box.pose.position), unrotated(box.box.pose.turn, camera_.turn)},
                           box.box.half * camera_.zoom};
    // Upright boxes that abut, as tiles do, would show a seam between their fringes.
    const bool may_abut = box.corner == 0 && screen.pose.turn.y == 0;
    if (!may_abut || std::min(screen.half.x, screen.half.y) < half_fringe)
        return add_rounded(screen, box.corner * camera_.zoom, box.color);
    const auto [a, b, c, d] = screen.corners();
    sink_.add_quad({a, box.color}, {b, box.color}, {c, box.color}, {d, box.color});
}

void PlainTriangles::add(const Line& line) {
    constexpr double shortest_dash = 0.5;  // px. Shorter ones blur into a line.
    constexpr double widest_pen = 4096;    // px. It bounds how many dashes may be in view.
    constexpr double widest_uncapped = 2;  // px. The round ends and joints of a thinner line cannot be made out.
    const double width = width_of(line.pen);
    const Color color = line.pen.color;
    if (!(width > 0) || color.a == 0) return;
    const double dash = line.pen.dash >= shortest_dash && width <= widest_pen ? line.pen.dash : 0;
    // Round caps make the joints, but where they overlap a translucent line would show beads.
    const bool has_caps = color.a == 255 && width > widest_uncapped;
    const auto add_cap = [&](Vec2 at) { add_rounded({{at}, Vec2{width, width} / 2}, width / 2, color); };

    std::optional<Vec2> end;
    Vec2 last_way;
    for_each_stroke(line, camera_, width, dash, [&](Vec2 from, Vec2 to) {
        add_bar(from, to, width, color);
        if (!has_caps) return;
        const Vec2 way = normalized(to - from);
        const bool goes_on = end && distance(*end, from) < curve_tolerance;
        const double wedge = distance(way, last_way) * width / 2;
        if (end && !goes_on) add_cap(*end);
        if (!goes_on || wedge > curve_tolerance) add_cap(from);
        end = to;
        last_way = way;
    });
    if (end) add_cap(*end);
}

void PlainTriangles::add(const Fill& fill) {
    if (!fill.rings) return;
    const auto corner = [&](Vec2 point) { return ScreenCorner{camera_.to_screen(point), fill.color}; };
    if (fill.rings->size() == 1 && is_convex_ring(fill.rings->front())) {
        const Points& ring = fill.rings->front();
        for (std::size_t i = 2; i < ring.size(); ++i) sink_.add(corner(ring[0]), corner(ring[i - 1]), corner(ring[i]));
        return;
    }
    const Points& points = cache_.of(fill.rings);
    for (std::size_t i = 0; i < points.size(); i += 3)
        sink_.add(corner(points[i]), corner(points[i + 1]), corner(points[i + 2]));
}

void PlainTriangles::add(const Backdrop& backdrop) {
    const int columns = backdrop.columns;
    const int rows = columns > 0 ? static_cast<int>(backdrop.colors.size()) / columns : 0;
    const auto corner = [&](int column, int row) {
        const Vec2 share{column / (columns - 1.0), row / (rows - 1.0)};
        return ScreenCorner{scaled(share, camera_.size), backdrop.colors[row * columns + column]};
    };
    for (int top = 0; top + 1 < rows; ++top) {
        for (int left = 0; left + 1 < columns; ++left)
            sink_.add_quad(corner(left, top), corner(left + 1, top), corner(left + 1, top + 1), corner(left, top + 1));
    }
}

}  // namespace apsis

#include "core/math/offset.h"

#include <algorithm>
#include <clipper.hpp>
#include <optional>

#include "core/math/polygon.h"

namespace apsis {
namespace {

/// Clipper works in whole numbers. This many to a px is finer than anything that shows.
constexpr double units_per_px = 1024;
/// In px. It keeps whatever a file holds within Clipper's range.
constexpr double furthest_point = 1e10;

ClipperLib::Path to_clipper(const Points& points, double scale = units_per_px) {
    const auto units = [scale](double px) {
        return std::llround(std::clamp(px, -furthest_point, furthest_point) * scale);
    };
    ClipperLib::Path path;
    for (const Vec2 point : points) path.emplace_back(units(point.x), units(point.y));
    return path;
}

PointLists from_clipper(const ClipperLib::Paths& paths, double scale = units_per_px) {
    PointLists rings;
    for (const ClipperLib::Path& path : paths) {
        if (path.size() < 3) continue;
        Points& ring = rings.emplace_back();
        for (const ClipperLib::IntPoint& p : path)
            ring.push_back(Vec2{static_cast<double>(p.X), static_cast<double>(p.Y)} / scale);
    }
    return rings;
}

/// The outline of all within `reach` of a path, with arcs that stray by `tolerance` px at most.
ClipperLib::Paths stroked(const Points& path, double reach, double tolerance) {
    ClipperLib::ClipperOffset offset;
    offset.ArcTolerance = tolerance * units_per_px;
    offset.AddPath(to_clipper(path), ClipperLib::jtRound, ClipperLib::etOpenRound);
    ClipperLib::Paths outlines;
    offset.Execute(outlines, reach * units_per_px);
    return outlines;
}

/// The hundredths of a pixel that the editor saves.
constexpr double saved_units = 100;

/// A node's ring, without points that rounding has left in line. Nothing for a sliver of under a square px.
std::optional<ClipperLib::Path> cleaned_ring(const ClipperLib::PolyNode& node) {
    constexpr double rounding_error = 0.5;  // In saved units.
    ClipperLib::Path ring;
    ClipperLib::CleanPolygon(node.Contour, ring, rounding_error);
    if (std::abs(ClipperLib::Area(ring)) < saved_units * saved_units) return std::nullopt;
    return ring;
}

/// An outline and then its holes; nothing if the outline is a sliver.
ClipperLib::Paths rings_of_piece(const ClipperLib::PolyNode& outer) {
    std::optional<ClipperLib::Path> outline = cleaned_ring(outer);
    if (!outline) return {};
    ClipperLib::Paths rings{std::move(*outline)};
    for (const ClipperLib::PolyNode* child : outer.Childs) {
        std::optional<ClipperLib::Path> hole = cleaned_ring(*child);
        if (hole) rings.push_back(std::move(*hole));
    }
    return rings;
}

/// Rounding can turn a neck of no width into a crossing. Such a piece is shrunk by a hair, which parts it there. The
/// hair is `shrink` saved units, and doubles with each try, up to a px.
void add_pieces(std::vector<PointLists>& pieces, const ClipperLib::PolyTree& tree, double shrink) {
    constexpr double mitre_limit = 100;  // So high that even sharp corners stay corners.
    for (const ClipperLib::PolyNode* node = tree.GetFirst(); node; node = node->GetNext()) {
        if (node->IsHole()) continue;
        const ClipperLib::Paths paths = rings_of_piece(*node);
        if (paths.empty()) continue;
        PointLists piece = from_clipper(paths, saved_units);
        if (shrink > saved_units || !rings_cross(piece)) {
            pieces.push_back(std::move(piece));
            continue;
        }
        ClipperLib::ClipperOffset offset(mitre_limit);
        offset.AddPaths(paths, ClipperLib::jtMiter, ClipperLib::etClosedPolygon);
        ClipperLib::PolyTree parted;
        offset.Execute(parted, -shrink);
        add_pieces(pieces, parted, 2 * shrink);
    }
}

ClipperLib::ClipType clip_type_of(Boolean operation) {
    if (operation == Boolean::unite) return ClipperLib::ctUnion;
    return operation == Boolean::subtract ? ClipperLib::ctDifference : ClipperLib::ctIntersection;
}

}  // namespace

PointLists outline_around(std::span<const Vec2> path, double reach) {
    // Clipper's time grows faster than the path, and more points would not show.
    constexpr std::size_t most_points = 300;
    // In px. An outline that is further out lies beyond any level.
    constexpr double furthest_reach = 1e7;
    // Arcs stray by a thousandth of the reach, or by a tenth of a px if that is more.
    constexpr double reaches_per_tolerance = 1000;
    constexpr double least_tolerance = 0.1;
    if (path.empty() || reach <= 0 || reach > furthest_reach) return {};
    Points thinned;
    for (std::size_t i = 0; i < path.size(); i += 1 + path.size() / most_points) thinned.push_back(path[i]);
    thinned.push_back(path.back());
    return from_clipper(stroked(thinned, reach, std::max(reach / reaches_per_tolerance, least_tolerance)));
}

PointLists merged(const PointLists& rings, std::span<const Stadium> stadiums, const Box& window) {
    // All in px, and too small to see or to trip a crate.
    constexpr double arc_tolerance = 0.05;
    constexpr double crack_filling = 0.05;
    constexpr double shortest_side = 0.03;
    ClipperLib::Clipper clipper;
    for (const Points& ring : rings) clipper.AddPath(to_clipper(ring), ClipperLib::ptSubject, true);
    for (const auto& [line, radius] : stadiums)
        clipper.AddPaths(stroked({line.a, line.b}, radius, arc_tolerance), ClipperLib::ptSubject, true);
    clipper.AddPath(to_clipper(TurnedBox{{window.centre()}, window.size() / 2}.outline()), ClipperLib::ptClip, true);
    ClipperLib::Paths outlines;
    clipper.Execute(ClipperLib::ctIntersection, outlines, ClipperLib::pftNonZero);

    ClipperLib::ClipperOffset offset;
    offset.AddPaths(outlines, ClipperLib::jtMiter, ClipperLib::etClosedPolygon);
    offset.Execute(outlines, crack_filling * units_per_px);
    ClipperLib::CleanPolygons(outlines, shortest_side * units_per_px);
    return from_clipper(outlines);
}

std::vector<PointLists> combined(const PointLists& first, Boolean operation, const PointLists& second) {
    ClipperLib::Clipper clipper(ClipperLib::ioStrictlySimple);
    for (const Points& ring : first) clipper.AddPath(to_clipper(ring, saved_units), ClipperLib::ptSubject, true);
    for (const Points& ring : second) clipper.AddPath(to_clipper(ring, saved_units), ClipperLib::ptClip, true);
    ClipperLib::PolyTree tree;
    clipper.Execute(clip_type_of(operation), tree, ClipperLib::pftNonZero);
    std::vector<PointLists> pieces;
    constexpr double first_shrink = 2;  // In saved units: just more than rounding moves a point.
    add_pieces(pieces, tree, first_shrink);
    std::stable_sort(pieces.begin(), pieces.end(), [](const PointLists& a, const PointLists& b) {
        return signed_area(a.front()) > signed_area(b.front());
    });
    return pieces;
}

Points shifted_right(std::span<const Vec2> path, bool closed, double by) {
    // A sharp corner's point is moved no more than 2.5 times as far as the sides are.
    constexpr double least_mitre_cos = 0.4;
    const std::size_t n = path.size();
    Points shifted;
    shifted.reserve(n);
    for (std::size_t i = 0; i < n; ++i) {
        const Vec2 arriving = i > 0 || closed ? normalized(path[i] - path[(i + n - 1) % n]) : Vec2{};
        const Vec2 leaving = i + 1 < n || closed ? normalized(path[(i + 1) % n] - path[i]) : Vec2{};
        const Vec2 along = normalized(arriving + leaving);
        const double mitre = std::max({dot(along, arriving), dot(along, leaving), least_mitre_cos});
        shifted.push_back(path[i] + right_of(along) * (by / mitre));
    }
    return shifted;
}

PointLists united(const PointLists& rings) {
    ClipperLib::Clipper clipper;
    for (const Points& ring : rings) clipper.AddPath(to_clipper(ring), ClipperLib::ptSubject, true);
    ClipperLib::Paths outlines;
    clipper.Execute(ClipperLib::ctUnion, outlines, ClipperLib::pftNonZero);
    return from_clipper(outlines);
}

}  // namespace apsis

#include "core/math/offset.h"

#include <algorithm>
#include <clipper.hpp>
#include "core/math/polygon.h"

namespace apsis {
namespace {

constexpr double units_per_px = 1024;

ClipperLib::Path to_clipper(const Points& points, double scale = units_per_px) {
    const auto units = [scale](double n) { return std::llround(std::clamp(n, -1e10, 1e10) * scale); };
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

ClipperLib::Paths stroked(const Points& path, double reach, double tolerance) {
    ClipperLib::ClipperOffset offset(2, tolerance * units_per_px);
    offset.AddPath(to_clipper(path), ClipperLib::jtRound, ClipperLib::etOpenRound);
    ClipperLib::Paths outlines;
    offset.Execute(outlines, reach * units_per_px);
    return outlines;
}

/// The hundredths of a pixel that the editor saves.
constexpr double saved_units = 100;

/// Rounding can turn a neck of no width into a crossing. Such a piece is shrunk by a hair, which parts it there.
void add_pieces(std::vector<PointLists>& pieces, const ClipperLib::PolyTree& tree, double shrink) {
    const auto add_ring = [](ClipperLib::Paths& paths, const ClipperLib::PolyNode* node) {
        ClipperLib::Path ring;
        ClipperLib::CleanPolygon(node->Contour, ring, 0.5);
        const bool is_sliver = std::abs(ClipperLib::Area(ring)) < saved_units * saved_units;
        if (!is_sliver) paths.push_back(std::move(ring));
        return !is_sliver;
    };
    for (const ClipperLib::PolyNode* node = tree.GetFirst(); node; node = node->GetNext()) {
        ClipperLib::Paths paths;
        if (node->IsHole() || !add_ring(paths, node)) continue;
        for (const ClipperLib::PolyNode* hole : node->Childs) add_ring(paths, hole);
        PointLists piece = from_clipper(paths, saved_units);
        if (shrink > saved_units || !rings_cross(piece)) {
            pieces.push_back(std::move(piece));
            continue;
        }
        ClipperLib::ClipperOffset offset(100);
        offset.AddPaths(paths, ClipperLib::jtMiter, ClipperLib::etClosedPolygon);
        ClipperLib::PolyTree parted;
        offset.Execute(parted, -shrink);
        add_pieces(pieces, parted, 2 * shrink);
    }
}

}  // namespace

PointLists outline_around(std::span<const Vec2> path, double reach) {
    constexpr std::size_t most_points = 300;
    if (path.empty() || reach <= 0 || reach > 1e7) return {};
    Points thinned;
    for (std::size_t i = 0; i < path.size(); i += 1 + path.size() / most_points) thinned.push_back(path[i]);
    thinned.push_back(path.back());
    return from_clipper(stroked(thinned, reach, std::max(reach / 1000, 0.1)));
}

PointLists merged(const PointLists& rings, std::span<const Stadium> stadiums, const Box& window) {
    ClipperLib::Clipper clipper;
    for (const Points& ring : rings) clipper.AddPath(to_clipper(ring), ClipperLib::ptSubject, true);
    for (const auto& [line, radius] : stadiums)
        clipper.AddPaths(stroked({line.a, line.b}, radius, 0.05), ClipperLib::ptSubject, true);
    clipper.AddPath(to_clipper(TurnedBox{{window.centre()}, window.size() / 2}.outline()), ClipperLib::ptClip, true);
    ClipperLib::Paths outlines;
    clipper.Execute(ClipperLib::ctIntersection, outlines, ClipperLib::pftNonZero);

    ClipperLib::ClipperOffset offset;
    offset.AddPaths(outlines, ClipperLib::jtMiter, ClipperLib::etClosedPolygon);
    offset.Execute(outlines, 0.05 * units_per_px);
    ClipperLib::CleanPolygons(outlines, 0.03 * units_per_px);
    return from_clipper(outlines);
}

std::vector<PointLists> combined(const PointLists& first, Boolean operation, const PointLists& second) {
    ClipperLib::Clipper clipper(ClipperLib::ioStrictlySimple);
    for (const Points& ring : first) clipper.AddPath(to_clipper(ring, saved_units), ClipperLib::ptSubject, true);
    for (const Points& ring : second) clipper.AddPath(to_clipper(ring, saved_units), ClipperLib::ptClip, true);
    ClipperLib::PolyTree tree;
    clipper.Execute(operation == Boolean::unite ? ClipperLib::ctUnion : ClipperLib::ctDifference, tree,
                    ClipperLib::pftNonZero);
    std::vector<PointLists> pieces;
    add_pieces(pieces, tree, 2);
    std::stable_sort(pieces.begin(), pieces.end(), [](const PointLists& a, const PointLists& b) {
        return signed_area(a.front()) > signed_area(b.front());
    });
    return pieces;
}

Points shifted_right(std::span<const Vec2> path, bool closed, double by) {
    const std::size_t n = path.size();
    Points shifted;
    shifted.reserve(n);
    for (std::size_t i = 0; i < n; ++i) {
        const Vec2 arriving = i > 0 || closed ? normalized(path[i] - path[(i + n - 1) % n]) : Vec2{};
        const Vec2 leaving = i + 1 < n || closed ? normalized(path[(i + 1) % n] - path[i]) : Vec2{};
        const Vec2 along = normalized(arriving + leaving);
        const double mitre = std::max({dot(along, arriving), dot(along, leaving), 0.4});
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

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
    constexpr double scale = 100;
    constexpr double least_area = scale * scale;  // Slivers are of no use to anyone.
    ClipperLib::Clipper clipper(ClipperLib::ioStrictlySimple);
    for (const Points& ring : first) clipper.AddPath(to_clipper(ring, scale), ClipperLib::ptSubject, true);
    for (const Points& ring : second) clipper.AddPath(to_clipper(ring, scale), ClipperLib::ptClip, true);
    ClipperLib::PolyTree tree;
    clipper.Execute(operation == Boolean::unite ? ClipperLib::ctUnion : ClipperLib::ctDifference, tree,
                    ClipperLib::pftNonZero);

    const auto counts = [](const ClipperLib::PolyNode* node) {
        return std::abs(ClipperLib::Area(node->Contour)) >= least_area;
    };
    std::vector<PointLists> pieces;
    for (const ClipperLib::PolyNode* node = tree.GetFirst(); node; node = node->GetNext()) {
        if (node->IsHole() || !counts(node)) continue;
        ClipperLib::Paths paths{node->Contour};
        for (const ClipperLib::PolyNode* hole : node->Childs) {
            if (counts(hole)) paths.push_back(hole->Contour);
        }
        pieces.push_back(from_clipper(paths, scale));
    }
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

}  // namespace apsis

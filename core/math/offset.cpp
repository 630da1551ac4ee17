#include "core/math/offset.h"

#include <algorithm>
#include <clipper.hpp>

namespace apsis {

PointLists outline_around(std::span<const Vec2> path, double reach) {
    constexpr double units_per_px = 16;
    constexpr std::size_t most_points = 300;
    if (path.empty() || reach <= 0 || reach > 1e7) return {};
    ClipperLib::Path thinned;
    const auto add = [&](Vec2 p) {
        const auto units = [](double n) { return std::llround(std::clamp(n, -1e9, 1e9) * units_per_px); };
        thinned.emplace_back(units(p.x), units(p.y));
    };
    for (std::size_t i = 0; i < path.size(); i += 1 + path.size() / most_points) add(path[i]);
    add(path.back());

    ClipperLib::ClipperOffset offset(2, std::max(reach / 1000, 0.1) * units_per_px);
    offset.AddPath(thinned, ClipperLib::jtRound, ClipperLib::etOpenRound);
    ClipperLib::Paths outlines;
    offset.Execute(outlines, reach * units_per_px);

    PointLists rings;
    for (const ClipperLib::Path& outline : outlines) {
        Points& ring = rings.emplace_back();
        for (const ClipperLib::IntPoint& p : outline) {
            ring.push_back(Vec2{static_cast<double>(p.X), static_cast<double>(p.Y)} / units_per_px);
        }
    }
    return rings;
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

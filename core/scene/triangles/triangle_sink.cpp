#include "core/scene/triangles/triangle_sink.h"

#include <algorithm>

namespace apsis {
namespace {

/// In px. Within this of a view, a float is finer than the 256th of a px to which graphics cards round.
constexpr double guard_band = 4096;

}  // namespace

void TriangleSink::start(Vec2 view_size) {
    view_ = {{}, view_size};
    vertices_.clear();
}

void TriangleSink::add(const ScreenCorner& a, const ScreenCorner& b, const ScreenCorner& c) {
    Box bounds = Box::between(a.at, b.at);
    bounds.add(c.at);
    if (!bounds.overlaps(view_)) return;
    const double winding = cross(b.at - a.at, c.at - a.at);
    if (winding == 0 || !std::isfinite(winding)) return;
    const ScreenCorner& second = winding > 0 ? b : c;
    const ScreenCorner& third = winding > 0 ? c : b;
    const Box guarded = view_.grown(guard_band);
    if (guarded.contains(bounds.min) && guarded.contains(bounds.max)) {
        put(a);
        put(second);
        put(third);
    } else if (is_within_reach(bounds.min) && is_within_reach(bounds.max)) {
        add_cut(a, second, third);
    }
}

void TriangleSink::cut_to_view(Convex& polygon) const {
    const Box kept = view_.grown(1);
    polygon.cut_across(kept.min.x, kept.max.x);
    polygon.cut({0, -1}, -kept.min.y);
    polygon.cut({0, 1}, kept.max.y);
}

void TriangleSink::add_cut(const ScreenCorner& a, const ScreenCorner& b, const ScreenCorner& c) {
    const double whole = cross(b.at - a.at, c.at - a.at);
    const Box sampled = Box::of(std::array{a.uv, b.uv, c.uv});
    const auto corner_at = [&](Vec2 at) {
        const double of_b = cross(at - a.at, c.at - a.at) / whole;
        const double of_c = cross(b.at - a.at, at - a.at) / whole;
        const auto channel = [&](std::uint8_t Color::*which) {
            const double own = a.color.*which;
            const double blended = own + (b.color.*which - own) * of_b + (c.color.*which - own) * of_c;
            return static_cast<std::uint8_t>(std::lround(std::clamp(blended, 0.0, 255.0)));
        };
        return ScreenCorner{at,
                            {channel(&Color::r), channel(&Color::g), channel(&Color::b), channel(&Color::a)},
                            sampled.nearest(a.uv + (b.uv - a.uv) * of_b + (c.uv - a.uv) * of_c)};
    };
    Convex polygon(std::array{a.at, b.at, c.at});
    cut_to_view(polygon);
    const std::span<const Vec2> corners = polygon.corners();
    for (std::size_t i = 2; i < corners.size(); ++i) {
        for (const Vec2 at : {corners[0], corners[i - 1], corners[i]}) put(corner_at(at));
    }
}

void TriangleSink::put(const ScreenCorner& corner) {
    vertices_.push_back({static_cast<float>(corner.at.x), static_cast<float>(corner.at.y),
                         static_cast<float>(corner.uv.x), static_cast<float>(corner.uv.y), corner.color});
}

}  // namespace apsis

#include "core/scene/picture_cut.h"

#include <algorithm>

namespace apsis {
namespace {

/// The part of a ring that reaches no further than `limit` along the unit vector.
Points ring_up_to(const Points& ring, Vec2 way, double limit) {
    Points kept;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const Vec2 from = ring[i];
        const Vec2 to = ring[(i + 1) % ring.size()];
        const double from_past = dot(from, way) - limit;
        const double to_past = dot(to, way) - limit;
        if (from_past <= 0) kept.push_back(from);
        if (from_past * to_past < 0) kept.push_back(lerp(from, to, from_past / (from_past - to_past)));
    }
    return kept;
}

void cut_at_frame_side(std::shared_ptr<const PointLists>& rings, Vec2 centre, Vec2 outward, double half) {
    constexpr double rounding = 1e-3;  // In px. An outline that was made from the frame may be so far off it.
    const double limit = dot(centre, outward) + half;
    const auto is_past = [&](Vec2 point) { return dot(point, outward) > limit + rounding; };
    if (std::ranges::none_of(*rings, [&](const Points& ring) { return std::ranges::any_of(ring, is_past); })) return;
    PointLists kept;
    for (const Points& ring : *rings) kept.push_back(ring_up_to(ring, outward, limit));
    rings = std::make_shared<const PointLists>(std::move(kept));
}

}  // namespace

bool is_slanted(Vec2 from, Vec2 to) {
    constexpr double least_slope = 1e-6;  // Anything less is rounding.
    const double across = std::abs(to.x - from.x);
    const double down = std::abs(to.y - from.y);
    return std::min(across, down) > least_slope * std::max(across, down);
}

std::shared_ptr<const PointLists> cut_of(const Picture& picture) {
    const auto& [pose, half] = picture.frame;
    if (!picture.outline) return std::make_shared<const PointLists>(PointLists{picture.frame.outline()});
    std::shared_ptr<const PointLists> rings = picture.outline;
    for (const double side : {-1.0, 1.0}) {
        if (!picture.repeats_x) cut_at_frame_side(rings, pose.position, pose.turn * side, half.x);
        if (!picture.repeats_y) cut_at_frame_side(rings, pose.position, pose.up() * side, half.y);
    }
    return rings;
}

PointLists slanted_runs(const PointLists& rings) {
    PointLists runs;
    for (const Points& ring : rings) {
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const Vec2 next = ring[(i + 1) % ring.size()];
            if (!is_slanted(ring[i], next)) continue;
            if (runs.empty() || runs.back().back() != ring[i]) runs.push_back({ring[i]});
            runs.back().push_back(next);
        }
    }
    return runs;
}

Box shown_region(const Picture& picture, Vec2 file_size) {
    const Box all{{}, file_size};
    if (picture.region.empty()) return all;
    const auto pixel_corner_near = [&](Vec2 point) { return all.nearest({std::round(point.x), std::round(point.y)}); };
    return {pixel_corner_near(picture.region.min), pixel_corner_near(picture.region.max)};
}

}  // namespace apsis

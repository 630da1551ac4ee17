#include "core/scene/terrain/far_side.h"

#include <algorithm>

#include "core/sim/terrain/edge.h"

namespace apsis {
namespace {

double depth_on(const Segment& stop, double x) {
    return stop.at((x - stop.a.x) / (stop.b.x - stop.a.x)).y;
}

/// The part of a segment that lies in the box, if that has any width.
std::optional<Segment> part_within(const Segment& segment, const Box& box) {
    constexpr double least_width = 1e-6;  // px
    const auto [first, last] = box.clip(segment.a, segment.b - segment.a, 1);
    const Segment part{segment.at(first), segment.at(last)};
    return first < last && part.b.x - part.a.x > least_width ? std::optional(part) : std::nullopt;
}

}  // namespace

void append_limit(std::vector<DepthLimit>& limits, const DepthLimit& limit) {
    if (limit.right <= limit.left) return;
    if (limit.is_open() && !limits.empty() && limits.back().is_open()) {
        limits.back().right = limit.right;
    } else {
        limits.push_back(limit);
    }
}

FarSide::FarSide(const Site& site) : site_(site) {
    constexpr double looks_for_a_side = 200;
    constexpr double looks_to_spare = 20'000;
    looks_left_ = looks_to_spare;
    for (const SideChain& chain : site.own().sides->chains())
        looks_left_ += looks_for_a_side * static_cast<double>(chain.sides.size());
}

void FarSide::find_stops(const GroundSide& side, const StripArt& strip, double left, double right) {
    stops_.clear();
    if (looks_left_ <= 0) return;
    const bool is_line = site_.own().piece->is_line;
    const Box room{{left, 0}, {right, strip.below}};
    const Box area = Shift{side.start}.moved(Box{room.min, {right, 2 * strip.below}});
    const auto consider = [&](const StyledPiece& other, const GroundSide& far) {
        --looks_left_;
        if (dot(far.way(), side.way()) >= 0) return;
        const bool lies_over = side.facing == Facing::floor && far.facing != Facing::floor;
        const bool shares = other.strip_on(far) && !lies_over;
        // A floor hangs from a line as far as it is painted, unless the other side is a floor too.
        if (is_line && !shares) return;
        Segment stop{side.start.to_local(far.end()), side.start.to_local(far.start.position)};
        // One that only touches the side's own line is across a cleft from it, unless the ground has no thickness.
        if (std::max(stop.a.y, stop.b.y) < (is_line ? -length_noise : length_noise)) return;
        for (Vec2* end : {&stop.a, &stop.b}) end->y = (shares ? end->y / 2 : end->y) + (is_line ? line_thickness : 0);
        if (const std::optional<Segment> part = part_within(stop, room)) stops_.push_back(*part);
    };
    site_.query(area, [&](const StyledPiece& other) {
        if (&other != &site_.own() && (is_line || other.piece->is_line)) return;
        other.sides->query(area, [&](const SideChain&, const GroundSide& far) { consider(other, far); });
    });
}

void FarSide::add_limits(std::vector<DepthLimit>& limits, const GroundSide& side, const StripArt& strip, double left,
                         double right) {
    if (right <= left) return;
    find_stops(side, strip, left, right);
    if (stops_.empty()) return append_limit(limits, {left, right});

    std::vector<double> breaks{left, right};
    for (const Segment& stop : stops_) breaks.insert(breaks.end(), {stop.a.x, stop.b.x});
    std::ranges::sort(breaks);
    const auto middle_of = [&](std::size_t i) { return (breaks[i] + breaks[i + 1]) / 2; };
    std::vector<const Segment*> nearest(breaks.size() - 1);
    for (const Segment& stop : stops_) {
        auto i = static_cast<std::size_t>(std::ranges::lower_bound(breaks, stop.a.x) - breaks.begin());
        for (; breaks[i] < stop.b.x; ++i, --looks_left_) {
            if (!nearest[i] || depth_on(stop, middle_of(i)) < depth_on(*nearest[i], middle_of(i))) nearest[i] = &stop;
        }
    }
    constexpr double least_width = 1e-4;  // In px. Less lies between two ends that only rounding has parted.
    double from = left;
    for (std::size_t i = 0; i < nearest.size(); ++i) {
        const double to = breaks[i + 1];
        const bool goes_on = i + 1 < nearest.size() && (nearest[i + 1] == nearest[i] || to - from < least_width);
        if (goes_on) continue;
        const Segment* stop = nearest[i];
        append_limit(limits,
                     stop ? DepthLimit{from, to, depth_on(*stop, from), depth_on(*stop, to)} : DepthLimit{from, to});
        from = to;
    }
}

double FarSide::limit_at(const GroundSide& side, const StripArt& strip, double along) {
    constexpr double half_width = 0.01;  // px
    find_stops(side, strip, along - half_width, along + half_width);
    double limit = Box::endless;
    for (const Segment& stop : stops_) limit = std::min(limit, stop.a.y);
    return limit;
}

}  // namespace apsis

#include "core/level/motion/route.h"

#include <algorithm>

#include "core/math/polygon.h"

namespace apsis {
namespace {

/// The share of a leg's length that is gone after a share of its time.
double eased(double time, Easing easing) {
    switch (easing) {
        case Easing::start: return time * time;
        case Easing::stop: return time * (2 - time);
        case Easing::both: return time * time * (3 - 2 * time);
        case Easing::none: break;
    }
    return time;
}

/// The lines from stop to stop, on the way out or once round. A smooth path has no stop but at its ends.
PointLists lines_between_stops(const Points& points, bool is_loop, bool is_smooth) {
    if (is_smooth) return {curve_through(points, is_loop)};
    PointLists lines;
    for (std::size_t i = 1; i < points.size(); ++i) lines.push_back({points[i - 1], points[i]});
    if (is_loop) lines.push_back({points.back(), points.front()});
    return lines;
}

}  // namespace

Route::Route(const Mover& mover, Vec2 turn) : easing_(mover.easing) {
    const bool is_loop = mover.mode == PathMode::loop && !mover.shuttles();
    Points points{{}};
    for (const Vec2 point : mover.path) points.push_back(rotated(point, turn));
    points = without_repeats(points, is_loop);
    if (points.size() < 2 || mover.speed <= 0) return;

    const PointLists lines = lines_between_stops(points, is_loop, mover.smooth);
    for (const Points& line : lines) add_leg(line, mover);
    seconds_out_ = legs_.back().start_seconds + legs_.back().seconds;
    if (is_loop) return;
    for (auto line = lines.rbegin(); line != lines.rend(); ++line) add_leg({line->rbegin(), line->rend()}, mover);
}

void Route::add_leg(Points line, const Mover& mover) {
    std::vector<double> along{0};
    for (std::size_t i = 1; i < line.size(); ++i) along.push_back(along.back() + distance(line[i - 1], line[i]));
    const double seconds = along.back() / mover.speed;
    legs_.push_back({std::move(line), std::move(along), cycle_seconds_, seconds});
    cycle_seconds_ += seconds + std::max(mover.wait, 0.0);
}

Vec2 Route::offset_at(double seconds) const {
    if (legs_.empty()) return {};
    const double in_cycle = std::max(seconds - cycle_seconds_ * std::floor(seconds / cycle_seconds_), 0.0);
    const Leg& leg = *std::prev(std::ranges::upper_bound(legs_, in_cycle, {}, &Leg::start_seconds));
    const double time = (in_cycle - leg.start_seconds) / leg.seconds;
    const double gone = eased(std::min(time, 1.0), easing_) * leg.along.back();
    const auto next = static_cast<std::size_t>(std::ranges::upper_bound(leg.along, gone) - leg.along.begin());
    if (next == leg.line.size()) return leg.line.back();
    const double share = (gone - leg.along[next - 1]) / (leg.along[next] - leg.along[next - 1]);
    return lerp(leg.line[next - 1], leg.line[next], share);
}

Box Route::bounds() const {
    Box box = Box::around({}, 0);
    for (const Leg& leg : legs_) box.add(Box::of(leg.line));
    return box;
}

}  // namespace apsis

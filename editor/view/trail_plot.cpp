#include "editor/view/trail_plot.h"

#include <numeric>

#include "core/play/trail_look.h"

namespace apsis {
namespace {

/// The more tracks there are, the fainter is each, so that the ways that most took stand out.
double ink_of_one_track(std::size_t tracks) {
    constexpr double ink_of_lone_track = 600;
    constexpr double faintest = 24;
    constexpr double strongest = 170;
    return std::clamp(ink_of_lone_track / std::sqrt(static_cast<double>(tracks) + 1), faintest, strongest);
}

/// Steps of this length visit each of so many places once, and are spread evenly from the first few on.
std::size_t golden_stride(std::size_t count) {
    constexpr double golden_share = 0.618;
    auto stride = static_cast<std::size_t>(golden_share * static_cast<double>(count)) + 1;
    while (std::gcd(stride, count) != 1) ++stride;
    return stride;
}

void add_ink(Color& pixel, Color color, double ink) {
    constexpr int most_opaque = 175;  // Of 255. The level still shows through the thickest crowd.
    color.a = static_cast<std::uint8_t>(std::min(pixel.a + static_cast<int>(ink), most_opaque));
    pixel = color;
}

}  // namespace

TrailPlot::TrailPlot(const PlaytestListing& listing, const Camera& camera, double scale)
    : listing_(listing),
      pixels_(camera, std::max(std::floor(scale), 1.0)),
      ink_(ink_of_one_track(listing.attempts.size())),
      stride_(golden_stride(listing.attempts.size())) {}

void TrailPlot::go_on(const FramePoses& poses) {
    constexpr std::size_t work_in_frame = 500'000;  // About 4 ms.
    const auto& attempts = listing_.attempts;
    if (plotted_ == attempts.size()) return;
    for (std::size_t work = 0; work < work_in_frame && plotted_ < attempts.size(); ++plotted_) {
        const PlaytestListing::Attempt& listed = attempts[plotted_ * stride_ % attempts.size()];
        for (const playtest::Leg& leg : listed.returned->attempt->track.legs) work += add_leg(leg, poses, listed.color);
    }
    picture_ = pixels_.as_part();
}

std::size_t TrailPlot::add_leg(const playtest::Leg& leg, const FramePoses& poses, Color color) {
    const Shift* shift = poses.find(leg.carrier);
    const auto on_picture = [&](Vec2 point) { return pixels_.camera.to_screen(shift ? shift->moved(point) : point); };
    std::size_t work = leg.points.size();
    Vec2 last = on_picture(leg.points.front());
    for (const Vec2& point : leg.points) {
        const Vec2 next = on_picture(point);
        const bool is_near = std::abs(next.x - last.x) + std::abs(next.y - last.y) < shortest_trail_segment;
        if (is_near && &point != &leg.points.back()) continue;
        work += add_segment(last, next, color);
        last = next;
    }
    return work;
}

/// Wu's line: each step along it shares its ink between the two pixels that lie across it.
std::size_t TrailPlot::add_segment(Vec2 from, Vec2 to, Color color) {
    constexpr Vec2 to_centre{0.5, 0.5};
    const Box inside{{}, {pixels_.columns - 2.0, pixels_.rows - 2.0}};
    from -= to_centre;
    to -= to_centre;
    if (!inside.overlaps(Box::between(from, to))) return 0;
    if (!inside.contains(from) || !inside.contains(to)) {
        const Vec2 way = to - from;
        const auto [first, last] = inside.clip(from, way, 1);
        if (first >= last) return 0;
        to = inside.nearest(from + way * last);
        from = inside.nearest(from + way * first);
    }
    const bool is_steep = std::abs(to.y - from.y) > std::abs(to.x - from.x);
    if (is_steep) {
        std::swap(from.x, from.y);
        std::swap(to.x, to.y);
    }
    if (from.x > to.x) std::swap(from, to);
    const auto first = static_cast<int>(std::ceil(from.x));
    const auto end = static_cast<int>(std::ceil(to.x));
    if (first == end) return 0;

    const std::ptrdiff_t step_along = is_steep ? pixels_.columns : 1;
    const std::ptrdiff_t step_across = is_steep ? 1 : pixels_.columns;
    const double slope = (to.y - from.y) / (to.x - from.x);
    const double ink = ink_;
    Color* const colors = pixels_.colors.data();
    for (int along = first; along < end; ++along) {
        const double across = from.y + slope * (along - from.x);
        const auto nearer = static_cast<int>(across);
        const double further_ink = ink * std::max(across - nearer, 0.0);
        Color* const pixel = colors + along * step_along + nearer * step_across;
        add_ink(*pixel, color, ink - further_ink);
        add_ink(pixel[step_across], color, further_ink);
    }
    return static_cast<std::size_t>(end - first);
}

}  // namespace apsis

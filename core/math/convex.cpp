#include "core/math/convex.h"

#include <algorithm>

namespace apsis {

Convex::Convex(std::span<const Vec2> ring) : count_(std::min(ring.size(), most_given_corners)) {
    std::copy_n(ring.begin(), count_, corners_.begin());
}

void Convex::cut(Vec2 normal, double limit) {
    constexpr double rounding_noise = 1e-7;  // A corner that is no further past the limit lies on it.
    const auto is_past = [&](Vec2 corner) { return dot(corner, normal) - limit > rounding_noise; };
    if (std::ranges::none_of(corners(), is_past)) return;
    std::array<Vec2, 2 * most_corners> kept;
    std::size_t count = 0;
    for (std::size_t i = 0; i < count_; ++i) {
        const Vec2 from = corners_[i];
        const Vec2 to = corners_[(i + 1) % count_];
        const double from_past = dot(from, normal) - limit;
        const double to_past = dot(to, normal) - limit;
        if (from_past <= rounding_noise) kept[count++] = from;
        const bool crosses =
            std::min(from_past, to_past) < -rounding_noise && std::max(from_past, to_past) > rounding_noise;
        if (crosses) kept[count++] = lerp(from, to, from_past / (from_past - to_past));
    }
    if (count > most_corners) return;
    std::copy_n(kept.begin(), count, corners_.begin());
    count_ = count;
}

void Convex::cut_across(double left, double right) {
    cut({-1, 0}, -left);
    cut({1, 0}, right);
}

}  // namespace apsis

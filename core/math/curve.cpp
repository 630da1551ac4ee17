#include "core/math/curve.h"

#include <algorithm>
#include <cmath>

namespace apsis {
namespace {

/// One coordinate of a cubic Bézier, by its four control values.
struct Cubic {
    double p0, p1, p2, p3;

    double at(double u) const {
        const double v = 1 - u;
        return v * v * v * p0 + 3 * v * v * u * p1 + 3 * v * u * u * p2 + u * u * u * p3;
    }
    double slope(double u) const {
        const double v = 1 - u;
        return 3 * (v * v * (p1 - p0) + 2 * v * u * (p2 - p1) + u * u * (p3 - p2));
    }
};

/// The stretch between two keys, as a Bézier whose time runs from 0 to 1.
struct Stretch {
    double start;
    double span;
    Cubic time;
    Cubic value;
    bool even;  ///< With even weights, its time is its parameter.

    Stretch(const CurveKey& a, const CurveKey& b)
        : start(a.time),
          span(b.time - a.time),
          time{0, a.out_weight, 1 - b.in_weight, 1},
          value{a.value, a.value + a.out_weight * span * a.out, b.value - b.in_weight * span * b.in, b.value},
          even(a.out_weight == CurveKey::even_weight && b.in_weight == CurveKey::even_weight) {}

    /// The Bézier's parameter at a time, found by bisection.
    double parameter(double when) const {
        // These leave an error of 2⁻⁴⁴, far under a pixel of any jump.
        constexpr int halvings = 44;
        const double share = (when - start) / span;
        if (even) return share;
        double low = 0;
        double high = 1;
        for (int i = 0; i < halvings; ++i) {
            const double middle = (low + high) / 2;
            if (time.at(middle) < share) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return (low + high) / 2;
    }
};

}  // namespace

double curve_value(std::span<const CurveKey> keys, double time) {
    if (keys.empty()) return 0;
    if (time <= keys.front().time) return keys.front().value;
    const auto next = std::find_if(keys.begin(), keys.end(), [&](const CurveKey& key) { return time < key.time; });
    if (next == keys.end()) return keys.back().value;
    const CurveKey& last = *(next - 1);
    if (last.step || time == last.time) return last.value;
    const Stretch stretch(last, *next);
    return stretch.value.at(stretch.parameter(time));
}

double curve_slope(std::span<const CurveKey> keys, double time) {
    const auto next = std::find_if(keys.begin(), keys.end(), [&](const CurveKey& key) { return time <= key.time; });
    if (next == keys.begin() || next == keys.end() || (next - 1)->step) return 0;
    if (time == next->time) return next->in;
    const Stretch stretch(*(next - 1), *next);
    const double u = stretch.parameter(time);
    // Extreme weights make time stand still for a moment, where the slope would be endless.
    constexpr double least_time_slope = 1e-3;
    return stretch.value.slope(u) / (std::max(stretch.time.slope(u), least_time_slope) * stretch.span);
}

}  // namespace apsis

#include "core/math/curve.h"

#include <algorithm>
#include <cmath>

namespace apsis {
namespace {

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
    bool even;

    Stretch(const CurveKey& a, const CurveKey& b)
        : start(a.time),
          span(b.time - a.time),
          time{0, a.out_weight, 1 - b.in_weight, 1},
          value{a.value, a.value + a.out_weight * span * a.out, b.value - b.in_weight * span * b.in, b.value},
          even(a.out_weight == CurveKey::even_weight && b.in_weight == CurveKey::even_weight) {}

    double parameter(double when) const {
        const double share = (when - start) / span;
        if (even) return share;
        double low = 0;
        double high = 1;
        for (int i = 0; i < 44; ++i) {
            const double middle = (low + high) / 2;
            (time.at(middle) < share ? low : high) = middle;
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
    return stretch.value.slope(u) / (std::max(stretch.time.slope(u), 1e-3) * stretch.span);
}

}  // namespace apsis

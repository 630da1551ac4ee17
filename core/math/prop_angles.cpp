#include "core/math/prop_angles.h"

#include <cmath>
#include <limits>
#include <numbers>

namespace {

// The coefficients are those that Arm published for its optimised routines, which glibc has used since 2.28. Each
// polynomial holds within an eighth of a turn.

double short_sine_series(double angle) {
    const double square = angle * angle;
    return angle +
           angle * square * (-0x1.555545995a603p-3 + square * (0x1.1107605230bc4p-7 + square * -0x1.994eb3774cf24p-13));
}

double short_cosine_series(double angle) {
    const double square = angle * angle;
    const double tail = 0x1.55553e1068f19p-5 + square * (-0x1.6c087e89a359dp-10 + square * 0x1.99343027bf8c3p-16);
    return 1 + square * (-0x1.ffffffd0c621cp-2 + square * tail);
}

/// The sine of the angle plus some quarter turns.
float shifted_prop_sine(double angle, int more_quarters) {
    // π/2 as a sum. The first part has 33 bits, so its product with up to 2²⁰ quarter turns is exact.
    constexpr double most_of_a_quarter = 0x1.921fb544p+0;
    constexpr double rest_of_a_quarter = 0x1.0b4611a626331p-34;
    if (!std::isfinite(angle)) return std::numeric_limits<float>::quiet_NaN();

    const double quarters = std::floor(angle * (2 / std::numbers::pi) + 0.5);
    const double rest = angle - quarters * most_of_a_quarter - quarters * rest_of_a_quarter;
    switch ((static_cast<int>(std::fmod(quarters, 4)) + more_quarters) & 3) {
        case 0: return static_cast<float>(short_sine_series(rest));
        case 1: return static_cast<float>(short_cosine_series(rest));
        case 2: return static_cast<float>(-short_sine_series(rest));
        default: return static_cast<float>(-short_cosine_series(rest));
    }
}

}  // namespace

float apsis_prop_sine(float angle) {
    if (angle == 0) return angle;  // With its sign.
    return shifted_prop_sine(angle, 0);
}

float apsis_prop_cosine(float angle) {
    return shifted_prop_sine(angle, 1);
}

#include "core/math/portable.h"

#include "core/math/noise.h"
#include "tests/support/check.h"

using namespace apsis;

namespace {

constexpr int portable_samples = 20'000;
/// In units in the last place.
constexpr double most_ulps = 2;

double ulps_apart(double ours, double systems) {
    const double unit = std::nextafter(std::abs(systems), Box::endless) - std::abs(systems);
    return std::abs(ours - systems) / unit;
}

/// Of the angle plus some quarter turns. MinGW's own sine loses accuracy on large angles, so it is given a small one.
double true_sine(double angle, int more_quarters) {
    // π/2 in two parts. The first is short enough for its product with a million to be exact.
    constexpr long double most_of_a_quarter = 0x1.921fb544p+0L;
    constexpr long double rest_of_a_quarter = 0x1.0b4611a62633145cp-34L;
    const long quarters = std::lround(angle / (most_of_a_quarter + rest_of_a_quarter));
    const long double rest = angle - quarters * most_of_a_quarter - quarters * rest_of_a_quarter;
    const long quadrant = (quarters + more_quarters) & 3;
    const long double value = quadrant % 2 == 0 ? std::sin(rest) : std::cos(rest);
    return static_cast<double>(quadrant < 2 ? value : -value);
}

}  // namespace

TEST_CASE("the portable sine and cosine agree with the system's") {
    Noise noise(1);
    for (const double range : {1e-6, 1.0, 7.0, 1e3, 1e6}) {
        CAPTURE(range);
        double worst = 0;
        for (int i = 0; i < portable_samples; ++i) {
            const double angle = noise.between(-range, range);
            worst = std::max(worst, ulps_apart(portable::sin(angle), true_sine(angle, 0)));
            worst = std::max(worst, ulps_apart(portable::cos(angle), true_sine(angle, 1)));
        }
        CHECK(worst <= most_ulps);
    }
    CHECK(portable::sin(0) == 0);
    CHECK(portable::cos(0) == 1);
    CHECK(std::abs(portable::sin(1e300)) <= 1);
    CHECK(std::isnan(portable::cos(Box::endless)));
}

TEST_CASE("the portable arctangent agrees with the system's, and exactly on the axes and diagonals") {
    Noise noise(2);
    for (const double height : {1e-9, 0.1, 1.0, 30.0, 1e9}) {
        CAPTURE(height);
        double worst = 0;
        for (int i = 0; i < portable_samples; ++i) {
            const double x = noise.between(-1, 1);
            const double y = noise.between(-height, height);
            worst = std::max(worst, ulps_apart(portable::atan2(y, x), std::atan2(y, x)));
        }
        CHECK(worst <= most_ulps);
    }
    for (const double x : {-Box::endless, -3.0, -0.0, 0.0, 3.0, Box::endless}) {
        for (const double y : {-Box::endless, -3.0, -0.0, 0.0, 3.0, Box::endless})
            CHECK(portable::atan2(y, x) == std::atan2(y, x));
    }
    CHECK(std::isnan(portable::atan2(std::nan(""), 1)));
}

TEST_CASE("the portable logarithm agrees with the system's, and exactly at powers of two") {
    Noise noise(3);
    for (const double range : {1e-300, 2.0, 1e3, 1e300}) {
        CAPTURE(range);
        double worst = 0;
        for (int i = 0; i < portable_samples; ++i) {
            const double number = noise.between(range / 100, range);
            worst = std::max(worst, ulps_apart(portable::log2(number), std::log2(number)));
        }
        CHECK(worst <= most_ulps);
    }
    for (const int power : {-1074, -1, 0, 1, 10, 1023}) CHECK(portable::log2(std::ldexp(1.0, power)) == power);
}

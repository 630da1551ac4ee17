#include "core/math/portable.h"

#include <array>
#include <cmath>
#include <limits>
#include <numbers>

namespace apsis::portable {
namespace {

constexpr double pi = std::numbers::pi;

/// c[0] + c[1]·x + c[2]·x² + ..., by Horner's rule.
template <std::size_t Count>
double polynomial(const std::array<double, Count>& coefficients, double x) {
    double sum = coefficients.back();
    for (std::size_t i = Count - 1; i > 0; --i) sum = sum * x + coefficients[i - 1];
    return sum;
}

/// 1/n!, -1/(n+2)!, 1/(n+4)!, ... Eight terms of it reach a double's precision within an eighth of a turn.
constexpr std::array<double, 8> alternating_factorial_series(int n) {
    double factorial = 1;
    for (int factor = 2; factor <= n; ++factor) factorial *= factor;
    std::array<double, 8> terms{};
    for (double& term : terms) {
        term = 1 / factorial;
        factorial *= -(n + 1) * (n + 2);
        n += 2;
    }
    return terms;
}

/// 1/3, 1/5, 1/7, ... Thirteen terms of it reach a double's precision for an argument of up to a quarter.
constexpr std::array<double, 13> odd_reciprocals() {
    std::array<double, 13> terms{};
    for (std::size_t i = 0; i < terms.size(); ++i) terms[i] = 1.0 / static_cast<double>(2 * i + 3);
    return terms;
}

constexpr auto sine_series = alternating_factorial_series(3);
constexpr auto cosine_series = alternating_factorial_series(4);
constexpr auto arctangent_series = odd_reciprocals();

double small_sine(double angle) {
    const double square = angle * angle;
    return angle - angle * square * polynomial(sine_series, square);
}

double small_cosine(double angle) {
    const double square = angle * angle;
    return 1 - (square / 2 - square * square * polynomial(cosine_series, square));
}

/// The sine of the angle plus some quarter turns.
double shifted_sine(double angle, int more_quarters) {
    // π/2 as a sum. The first two parts have 33 bits each, so their products with up to 2²⁰ quarter turns are exact.
    constexpr std::array<double, 3> quarter_turn{0x1.921fb544p+0, 0x1.0b4611a6p-34, 0x1.3198a2e037073p-69};
    constexpr double largest_accurate_angle = 1e6;
    if (!std::isfinite(angle)) return std::numeric_limits<double>::quiet_NaN();
    if (std::abs(angle) > largest_accurate_angle) angle = std::fmod(angle, 2 * pi);

    const double quarters = std::floor(angle * (2 / pi) + 0.5);
    double rest = angle;
    for (const double part : quarter_turn) rest -= quarters * part;
    switch ((static_cast<int>(quarters) + more_quarters) & 3) {
        case 0: return small_sine(rest);
        case 1: return small_cosine(rest);
        case 2: return -small_sine(rest);
        default: return -small_cosine(rest);
    }
}

/// The arctangent of a slope from 0 to 1: that of the next lower quarter, and the small angle that is left.
double unit_arctangent(double slope) {
    constexpr std::array<double, 5> of_quarters{0, 0x1.f5b75f92c80ddp-3, 0x1.dac670561bb4fp-2, 0x1.4978fa3269ee1p-1,
                                                pi / 4};
    const double quarters = std::floor(4 * slope);
    const double known = quarters / 4;
    const double rest = (slope - known) / (1 + slope * known);
    const double square = rest * rest;
    const double small_angle = rest - rest * square * polynomial(arctangent_series, -square);
    return of_quarters[static_cast<std::size_t>(quarters)] + small_angle;
}

}  // namespace

double sin(double angle) {
    return shifted_sine(angle, 0);
}

double cos(double angle) {
    return shifted_sine(angle, 1);
}

double atan2(double y, double x) {
    if (std::isnan(x) || std::isnan(y)) return std::numeric_limits<double>::quiet_NaN();
    const double across = std::abs(x);
    const double down = std::abs(y);
    double angle = 0;
    if (across == down) {
        angle = down == 0 ? 0 : pi / 4;
    } else if (down < across) {
        angle = unit_arctangent(down / across);
    } else {
        angle = pi / 2 - unit_arctangent(across / down);
    }
    return std::copysign(std::signbit(x) ? pi - angle : angle, y);
}

double log2(double number) {
    int exponent = 0;
    double mantissa = std::frexp(number, &exponent);
    if (mantissa < std::numbers::sqrt2 / 2) {
        mantissa *= 2;
        --exponent;
    }
    // With m = 1 + f and s = f / (2 + f), ln m = 2·(s + s³/3 + s⁵/5 + ...), and 2s = f - s·f, whose f is exact.
    const double f = mantissa - 1;
    const double s = f / (2 + f);
    const double natural = f - s * (f - 2 * s * s * polynomial(arctangent_series, s * s));
    return exponent + natural * std::numbers::log2e;
}

}  // namespace apsis::portable

#include "core/scene/shading.h"

#include <algorithm>

namespace apsis {

Color sphere_color(Color color, double share) {
    constexpr double lit_gain = 1.12;
    constexpr double shaded_gain = 0.3;
    // The night's blue in the shade, from 0 to 1.
    constexpr double night_red_and_green = 0.05;
    constexpr double night_blue = 0.13;
    const double smoothstep = share * share * (3 - 2 * share);
    const auto part = [&](double own, double night) {
        const double shaded = std::lerp(own * lit_gain, own * shaded_gain + night * 255, smoothstep);
        return static_cast<std::uint8_t>(std::lround(std::min(shaded, 255.0)));
    };
    return {part(color.r, night_red_and_green), part(color.g, night_red_and_green), part(color.b, night_blue), color.a};
}

Color glow_color(Color color, double share) {
    const double strength = 1 - share * share;
    return color.faded(strength * strength);
}

}  // namespace apsis

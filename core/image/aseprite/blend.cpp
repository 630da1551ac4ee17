#include "core/image/aseprite/blend.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace apsis::aseprite {
namespace {

/// Each from 0 to 1.
using Channels = std::array<double, 3>;

Channels channels_of(Color color) {
    return {color.r / 255.0, color.g / 255.0, color.b / 255.0};
}

/// Of shares, and at most 1.
double share_ratio(double part, double whole) {
    if (part <= 0) return 0;
    return part >= whole ? 1 : part / whole;
}

double screened(double below, double above) {
    return below + above - below * above;
}

double hard_lit(double lit, double light) {
    return light <= 0.5 ? lit * 2 * light : screened(lit, 2 * light - 1);
}

double soft_lit(double lit, double light) {
    if (light <= 0.5) return lit - (1 - 2 * light) * lit * (1 - lit);
    const double lightest = lit <= 0.25 ? ((16 * lit - 12) * lit + 4) * lit : std::sqrt(lit);
    return lit + (2 * light - 1) * (lightest - lit);
}

double mixed_channel(double below, double above, Blend mode) {
    switch (mode) {
        case Blend::multiply: return below * above;
        case Blend::screen: return screened(below, above);
        case Blend::overlay: return hard_lit(above, below);
        case Blend::darken: return std::min(below, above);
        case Blend::lighten: return std::max(below, above);
        case Blend::color_dodge: return share_ratio(below, 1 - above);
        case Blend::color_burn: return 1 - share_ratio(1 - below, above);
        case Blend::hard_light: return hard_lit(below, above);
        case Blend::soft_light: return soft_lit(below, above);
        case Blend::difference: return std::abs(below - above);
        case Blend::exclusion: return below + above - 2 * below * above;
        case Blend::addition: return std::min(below + above, 1.0);
        case Blend::subtract: return std::max(below - above, 0.0);
        case Blend::divide: return share_ratio(below, above);
        default: return above;
    }
}

double luminosity_of(const Channels& color) {
    return 0.3 * color[0] + 0.59 * color[1] + 0.11 * color[2];
}

double saturation_of(const Channels& color) {
    return std::ranges::max(color) - std::ranges::min(color);
}

Channels with_luminosity(Channels color, double luminosity) {
    const double more = luminosity - luminosity_of(color);
    for (double& channel : color) channel += more;
    // A colour that has left the range is drawn toward the grey of its luminosity.
    const auto [least, most] = std::ranges::minmax(color);
    double kept = 1;
    if (least < 0) kept = share_ratio(luminosity, luminosity - least);
    if (most > 1) kept = share_ratio(1 - luminosity, most - luminosity);
    for (double& channel : color) channel = std::lerp(luminosity, channel, kept);
    return color;
}

Channels with_saturation(Channels color, double saturation) {
    const auto [least, most] = std::ranges::minmax(color);
    for (double& channel : color) channel = share_ratio(channel - least, most - least) * saturation;
    return color;
}

Channels mixed_channels(const Channels& below, const Channels& above, Blend mode) {
    switch (mode) {
        case Blend::hue: return with_luminosity(with_saturation(above, saturation_of(below)), luminosity_of(below));
        case Blend::saturation:
            return with_luminosity(with_saturation(below, saturation_of(above)), luminosity_of(below));
        case Blend::color: return with_luminosity(above, luminosity_of(below));
        case Blend::luminosity: return with_luminosity(below, luminosity_of(above));
        default:
            return {mixed_channel(below[0], above[0], mode), mixed_channel(below[1], above[1], mode),
                    mixed_channel(below[2], above[2], mode)};
    }
}

std::uint8_t byte_of_share(double share) {
    return static_cast<std::uint8_t>(std::lround(255 * std::clamp(share, 0.0, 1.0)));
}

}  // namespace

Color blended(Color below, Color above, Blend mode, double opacity) {
    if (above.a == 0 || opacity == 0) return below;
    if (opacity == 1 && (below.a == 0 || (mode == Blend::normal && above.a == 255))) return above;
    const double below_opacity = below.a / 255.0;
    const double above_opacity = above.a / 255.0 * opacity;
    const double both = screened(below_opacity, above_opacity);
    const Channels under = channels_of(below);
    const Channels over = channels_of(above);
    const Channels mixed = mixed_channels(under, over, mode);
    const auto channel = [&](std::size_t i) {
        return byte_of_share(std::lerp(under[i], std::lerp(over[i], mixed[i], below_opacity), above_opacity / both));
    };
    return {channel(0), channel(1), channel(2), byte_of_share(both)};
}

}  // namespace apsis::aseprite

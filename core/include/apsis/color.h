#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace apsis {

struct Color {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 255;

    bool operator==(const Color&) const = default;

    constexpr Color faded(double opacity) const { return {r, g, b, static_cast<std::uint8_t>(a * opacity)}; }
};

/// From 0xrrggbb.
constexpr Color rgb(std::uint32_t code) {
    return {static_cast<std::uint8_t>(code >> 16U), static_cast<std::uint8_t>(code >> 8U),
            static_cast<std::uint8_t>(code)};
}

/// `t` runs from 0 to 1.
constexpr Color mix(Color from, Color to, double t) {
    const auto part = [t](double a, double b) { return static_cast<std::uint8_t>(a + (b - a) * t); };
    return {part(from.r, to.r), part(from.g, to.g), part(from.b, to.b), part(from.a, to.a)};
}

/// Reads `#rrggbb`.
std::optional<Color> parse_color(std::string_view text);
std::string color_text(Color color);

}  // namespace apsis

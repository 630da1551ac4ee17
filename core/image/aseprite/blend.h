#pragma once

#include <cstdint>

#include "apsis/color.h"

namespace apsis::aseprite {

/// In the order of their numbers in a file.
enum class Blend : std::uint16_t {
    normal,
    multiply,
    screen,
    overlay,
    darken,
    lighten,
    color_dodge,
    color_burn,
    hard_light,
    soft_light,
    difference,
    exclusion,
    hue,
    saturation,
    color,
    luminosity,
    addition,
    subtract,
    divide,
};

/// `above` laid on `below`, by the formulas of the W3C's Compositing and Blending. `opacity` is from 0 to 1.
Color blended(Color below, Color above, Blend mode, double opacity);

}  // namespace apsis::aseprite

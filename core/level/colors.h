#pragma once

#include <array>

#include "apsis/color.h"
#include "apsis/input.h"

/// The colours that the kinds' tables and the looks share.
namespace apsis::palette {

constexpr Color white = rgb(0xf2f4fa);
constexpr Color night = rgb(0x12142b);
constexpr Color mint = rgb(0x5fd9a0);
constexpr Color soil = rgb(0x3b3252);
constexpr Color steel = rgb(0x9aa5c4);
constexpr Color amber = rgb(0xffb454);
constexpr Color coral = rgb(0xff6b7a);
constexpr Color gold = rgb(0xffd866);
constexpr Color blue = rgb(0x6ea8fe);
constexpr Color violet = rgb(0xc49bff);
constexpr Color cream = rgb(0xfff3dc);
constexpr Color teal = rgb(0x5fd6e0);
constexpr Color pink = rgb(0xff8fc0);
constexpr Color lime = rgb(0xc3e066);
/// For what a wire has switched off, and a goal that waits for pickups.
constexpr Color switched_off = rgb(0x646a88);
/// A picture that is multiplied by this stays as it is.
constexpr Color untinted = rgb(0xffffff);

/// Told apart at a glance, for sources of gravity.
inline constexpr std::array<Color, 6> sources{blue, rgb(0xffb37f), violet, teal, pink, lime};
/// For the level's own gravity.
constexpr Color uniform_gravity = rgb(0x8087ab);

}  // namespace apsis::palette

namespace apsis {

constexpr Color color_of(Gun gun) {
    return gun == Gun::red ? rgb(0xff5d6c) : rgb(0x55a3ff);
}

}  // namespace apsis

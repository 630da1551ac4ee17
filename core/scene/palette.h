#pragma once

#include <array>

#include "apsis/color.h"
#include "core/level/entity.h"

namespace apsis {
namespace palette {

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

/// Told apart at a glance, for sources of gravity.
inline constexpr std::array<Color, 6> sources{blue, rgb(0xffb37f), violet, rgb(0x5fd6e0), rgb(0xff8fc0), rgb(0xc3e066)};
/// For the level's own gravity.
constexpr Color uniform_gravity = rgb(0x8087ab);

}  // namespace palette

/// Its own colour, or else its kind's. A source of gravity with none gets one by its id.
Color color_of(const Entity& entity);
Color color_of(Gun gun);
/// What its picture is multiplied by: its own colour, or else white.
Color tint_of(const Entity& entity);

}  // namespace apsis

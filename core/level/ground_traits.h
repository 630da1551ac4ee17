#pragma once

#include <optional>

#include "core/level/colors.h"
#include "core/level/entity.h"

/// How ground that is not plain is told apart: in the lists, and by its colour.
namespace apsis {

namespace palette {
constexpr Color ice = rgb(0xbfeeff);
constexpr Color sand = rgb(0xd9a86c);
}  // namespace palette

/// Code points of the Material Icons font, which the kinds' tables share with the tools.
namespace icons {
constexpr char16_t ladder = 0xf1a9;
constexpr char16_t ice = 0xeb3b;
constexpr char16_t conveyor = 0xea50;
constexpr char16_t deadly = 0xe99a;
constexpr char16_t crumbling = 0xe3ad;
constexpr char16_t one_way = 0xe5d8;
constexpr char16_t key = 0xe0da;
constexpr char16_t power_up = 0xea0b;
}  // namespace icons

/// What new ice and new conveyors start with. The speed is in px/s: half of a usual run, so it can be walked against.
constexpr double usual_ice_grip = 0.2;
constexpr double usual_conveyor_speed = 120;

inline bool is_slippery(const Surface& surface) {
    return surface.grip < 1;
}

/// Each is false for what is no ground.
bool is_ice(const Entity& entity);
bool is_conveyor(const Entity& entity);
bool is_deadly(const Entity& entity);
bool is_one_way(const Entity& entity);
/// Whether it is a solid whose points are a line.
bool is_open_solid(const Entity& entity);
/// Whether it crumbles or is a conveyor, either of which is seen to move.
bool is_restless_ground(const Entity& entity);

/// By what the player most needs to know of it. Nothing if there is nothing to know.
std::optional<Color> telling_color(const Surface& surface);
std::optional<Color> telling_color(const Entity& entity);

}  // namespace apsis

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

inline bool is_slippery(const Surface& surface) {
    return surface.grip < 1;
}

/// Each is false for what is no ground.
bool is_ice(const Entity& entity);
bool is_conveyor(const Entity& entity);
bool is_deadly(const Entity& entity);
/// Whether it is a solid whose points are a line.
bool is_open_solid(const Entity& entity);
/// Whether it crumbles or is a conveyor, either of which is seen to move.
bool is_restless_ground(const Entity& entity);

/// By what the player most needs to know of it. Nothing if there is nothing to know.
std::optional<Color> telling_color(const Surface& surface);
std::optional<Color> telling_color(const Entity& entity);

}  // namespace apsis

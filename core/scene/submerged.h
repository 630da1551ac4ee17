#pragma once

#include "core/scene/moment.h"
#include "core/scene/shapes.h"

/// Water is drawn behind the ground, so that a pool may overlap its banks. What is in it is then tinted where it is
/// wet.
namespace apsis {

struct ShownWater {
    const Entity* entity = nullptr;
    Shift shift;
};

/// Covers as much of a prop or an enemy as lies in any of the waters. If it wears a skin, `skin` has its pictures.
Shapes draw_wet_actor(const Entity& actor, const Condition& condition, const Shapes* skin,
                      const std::vector<ShownWater>& waters, const Settings& settings);
/// The same for the player, in whatever water it touches.
void draw_wet_player(Shapes& shapes, const Moment& moment, const Shapes* skin = nullptr);

}  // namespace apsis

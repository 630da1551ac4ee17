#pragma once

#include "core/scene/stage.h"

namespace apsis {

/// Adds a part for each of the game's own walkers that may show in the area. It wears its marker's skin as
/// the player would, or else its type's picture, or else it is the built-in creature.
void add_puppets(Scene& scene, const Moment& moment, const Stage& stage, const Box& area, Credits* credits = nullptr);

}  // namespace apsis

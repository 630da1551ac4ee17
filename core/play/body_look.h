#pragma once

#include "core/scene/art/wardrobe.h"
#include "core/scene/creature.h"
#include "core/scene/moment.h"

/// The player's body, without its equipment.
namespace apsis {

/// With no outfit to wear it is the built-in creature.
void add_creature(Shapes& shapes, const Moment& moment, const Creature& creature, const Wear& wear);

/// For a moment that is shown by itself, with no creature that has followed the run.
Creature posed_creature(const Moment& moment);
Shapes draw_posed_body(const Moment& moment, const Wear& wear);

/// A body blinks while it cannot be hurt or killed, so that the player knows when that ends.
void blink(Shapes& body, int safe_ticks);

}  // namespace apsis

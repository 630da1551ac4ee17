#pragma once

#include "app/sparks.h"

namespace wick {

/// The level as its art dresses it, with what the game draws by itself: lanterns, hearts, light and sparks.
apsis::Drawing draw_scenery(const Game& game, const Sparks& sparks);

}  // namespace wick

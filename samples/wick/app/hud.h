#pragma once

#include "rules/game.h"

namespace wick {

/// The hearts and the counts, any menu, and any notice, for a view of this size.
apsis::Drawing draw_hud(const Game& game, Vec2 view);

}  // namespace wick

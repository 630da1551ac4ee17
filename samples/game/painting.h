#pragma once

#include "core/display/renderer.h"
#include "samples/game/game.h"

namespace apsis::game {

/// Draws the game over all of a window, whose size is `view`, with `density` pixels to each unit of that.
void paint_game(Game& game, Renderer& renderer, Vec2 view, double density);

}  // namespace apsis::game

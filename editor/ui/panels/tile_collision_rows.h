#pragma once

#include "editor/ui/widgets/ui.h"

/// What the Tiles panel shows of how tiles collide.
namespace apsis::ui {

/// "Collides as", and the numbers of ice and conveyors, for the tiles in hand as this layer has them.
void tile_collision_rows(Ui& ui, const Tiles& tiles);
/// "Top half, one way". The shape is left out where it goes without saying.
std::string collision_text(const TileFace& face, bool is_in_solid_layer);
/// Marks a tile in the palette. One that collides as a plain, whole box has no mark.
void mark_collision(Ui& ui, const Box& box, const TileFace& face, bool is_in_solid_layer);

}  // namespace apsis::ui

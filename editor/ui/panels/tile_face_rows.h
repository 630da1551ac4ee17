#pragma once

#include "editor/ui/widgets/ui.h"

/// What the Tiles panel shows of how tiles collide, and of the art that they take.
namespace apsis::ui {

/// For the tiles in hand as this layer has them: "Collides as", the numbers of ice and conveyors, and where there are
/// any to choose from, their animation and tile set.
void tile_face_rows(Ui& ui, const Tiles& tiles);
/// Whether a dropdown of that width shows all of a text.
bool fits_dropdown(const Ui& ui, double width, std::string_view text);
/// "Top half, one way". The shape is left out where it goes without saying.
std::string collision_text(const TileFace& face, bool is_in_solid_layer);
/// Marks a tile in the palette. One that collides as a plain, whole box has no mark.
void mark_collision(Ui& ui, const Box& box, const TileFace& face, bool is_in_solid_layer);

}  // namespace apsis::ui

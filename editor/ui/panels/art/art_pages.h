#pragma once

#include "core/level/art/art.h"
#include "editor/ui/widgets/widgets.h"

/// The Art panel's pages, each in a file of its own. A page fills its box with one item, and has the rows of the menu
/// that makes a new one.
namespace apsis::ui {

void skin_page(Ui& ui, const Box& box, const std::string& name, const Skin& skin);
void new_skin_rows(Ui& ui);

void animation_page(Ui& ui, const Box& box, const std::string& name, const Animation& animation);
void new_animation_rows(Ui& ui);

void style_page(Ui& ui, const Box& box, const std::string& name, const TerrainStyle& style);
void new_style_rows(Ui& ui);

void tile_set_page(Ui& ui, const Box& box, const std::string& name, const TileSet& tile_set);
void new_tile_set_rows(Ui& ui);

void backdrop_page(Ui& ui, const Box& whole, const Art& art);

}  // namespace apsis::ui

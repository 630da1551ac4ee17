#pragma once

#include "editor/ui/panels/art/tile_set_tabs.h"

namespace apsis::ui {

/// A tile set's sheet where it has been drawn, with a grid over it.
struct SheetOnScreen {
    const TileSet& set;
    Box box;
    double zoom = 1;
    Cell count;
    Touch touched;

    Box box_of(Vec2 at) const;
    /// The nearest to a point of the screen.
    Cell tile_at(Vec2 point) const;
};

/// Null while it is being read, or if it cannot be.
const Texture* tile_set_texture(Ui& ui, const TileSet& set);
void paint_sheet_tile(const Texture& sheet, const TileSet& set, Vec2 at, const Box& box);

/// The rows that go with a sheet.
struct SheetControls {
    double width;  ///< Of their column, in the interface's px.
    std::function<void()> first;
    std::function<void()> rest;
};

/// Called while the sheet is the last item, to draw over it and to take its clicks.
using UseSheet = std::function<void(const SheetOnScreen&)>;

/// Fills a box with the controls, the sheet and the preview, in as many columns as there is room for. In one, the sheet
/// lies between the first controls and the rest.
void controls_and_sheet(Ui& ui, Box box, const ShownTileSet& shown, const SheetControls& controls, const UseSheet& use);

}  // namespace apsis::ui

#pragma once

#include "editor/ui/panels/tile_brush_list.h"
#include "editor/ui/panels/tile_palette.h"

namespace apsis::ui {

/// The tile layer in hand: its tools, the art's terrains and stamps, and its palette.
class TilesPanel {
public:
    /// `layer` is the one in hand, or null.
    void draw(Ui& ui, const Box& box, const Entity* layer);

private:
    TileBrushList brushes_;
    TilePalette palette_;
};

}  // namespace apsis::ui

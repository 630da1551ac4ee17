#pragma once

#include "editor/ui/widgets/ui.h"

namespace apsis::ui {

/// A tile layer's sheet and its other faces, to choose from, under a bar that adds to them and zooms them.
class TilePalette {
public:
    /// With no layer, `tiles` is what painting would make.
    void draw(Ui& ui, const Box& box, const Tiles& tiles, bool has_layer);

private:
    /// Returns the zoom, which its buttons may have changed.
    double draw_bar(Ui& ui, Box bar, const Tiles& tiles, double zoom);
    void draw_sheet(Ui& ui, const Tiles& tiles, const Texture& texture, double zoom);

    std::map<std::string, double> zooms_;  ///< Those that the user has chosen, by the sheet's path.
    bool shows_grid_ = true;
    Cell pressed_;  ///< Where a drag over the sheet began.
};

}  // namespace apsis::ui

#pragma once

#include "editor/ui/widgets/ui.h"

namespace apsis::ui {

/// The tile layer in hand: its tools, and its palette.
class TilesPanel {
public:
    /// `layer` is the one in hand, or null.
    void draw(Ui& ui, const Box& box, const Entity* layer);

private:
    void draw_sheet(Ui& ui, const Tiles& tiles, double room);

    Cell pressed_;  ///< Where a drag over the sheet began.
};

}  // namespace apsis::ui

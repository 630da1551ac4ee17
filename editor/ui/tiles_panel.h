#pragma once

#include "editor/ui/ui.h"

namespace apsis::ui {

/// The tile layer in hand: its tools, and its palette.
class TilesPanel {
public:
    void draw(Ui& ui, const Box& box);

private:
    void draw_sheet(Ui& ui, const Tiles& tiles, double room);

    Cell pressed_;  ///< Where a drag over the sheet began.
};

}  // namespace apsis::ui

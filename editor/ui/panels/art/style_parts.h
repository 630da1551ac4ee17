#pragma once

#include "editor/document/style_slots.h"
#include "editor/ui/widgets/widgets.h"

/// The parts of the Terrain page, each in a file of its own.
namespace apsis::ui {

struct ShownStyle {
    const std::string& name;
    const TerrainStyle& style;
    StyleSlot slot;  ///< The one that is being edited.
};

/// The slot's picture. Its region, and a strip's edge line, are dragged on it.
void style_sheet(Ui& ui, const Box& box, const ShownStyle& shown);

/// In its own pixels. Zero until it has been read.
Vec2 style_sheet_size(Ui& ui, const ShownStyle& shown);

/// Some ground that wears the style.
void style_preview(Ui& ui, const Box& box, const ShownStyle& shown);

}  // namespace apsis::ui

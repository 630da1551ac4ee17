#pragma once

#include "editor/ui/widgets/ui.h"

namespace apsis::ui {

/// The tools, or on other pages the prefabs and the game's own types; in the workshop, its own tools.
class ToolPalette {
public:
    void draw(Ui& ui);

private:
    Tool::Shelf page_ = Tool::Shelf::palette;
    const Tool* in_hand_ = nullptr;  ///< The page follows a change of tool, but not the return to Select.
};

}  // namespace apsis::ui

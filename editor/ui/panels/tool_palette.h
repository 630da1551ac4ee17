#pragma once

#include "editor/ui/widgets/ui.h"

namespace apsis::ui {

/// The tools, or on a second page the prefabs; in the workshop, its own tools.
class ToolPalette {
public:
    void draw(Ui& ui);

private:
    bool shows_prefabs_ = false;
    const Tool* in_hand_ = nullptr;  ///< The page follows a change of tool.
};

}  // namespace apsis::ui

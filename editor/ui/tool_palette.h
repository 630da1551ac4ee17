#pragma once

#include "editor/ui/ui.h"

namespace apsis::ui {

/// The tools, or on a second page the prefabs; in the workshop, its own tools.
class ToolPalette {
public:
    void draw(Ui& ui);

private:
    bool shows_prefabs_ = false;
    bool was_stamping_ = false;
};

}  // namespace apsis::ui

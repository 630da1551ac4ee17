#pragma once

#include "editor/ui/widgets/ui.h"

namespace apsis::ui {

/// Every action with its shortcut, which a click changes, and what the mouse and the play keys do.
class ShortcutSheet {
public:
    void draw(Ui& ui);

private:
    std::string filter_;
};

}  // namespace apsis::ui

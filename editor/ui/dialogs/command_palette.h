#pragma once

#include "editor/actions/search.h"
#include "editor/ui/widgets/ui.h"

namespace apsis::ui {

/// Finds actions, entities and recent files by name.
class CommandPalette {
public:
    void draw(Ui& ui);

private:
    std::string typed_;
    std::optional<std::string> searched_;  ///< Nothing while it is closed.
    std::vector<Found> found_;
    std::size_t chosen_ = 0;
};

}  // namespace apsis::ui

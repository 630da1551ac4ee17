#pragma once

#include "editor/ui/widgets/ui.h"

namespace apsis::ui {

/// Templates, samples and recent projects and files.
class WelcomeScreen {
public:
    void draw(Ui& ui);

private:
    void draw_starts(Ui& ui);

    std::vector<Result<Level>> templates_;  ///< For their thumbnails.
};

}  // namespace apsis::ui

#pragma once

#include "editor/ui/widgets/ui.h"

namespace apsis::ui {

/// One line of JSON that says where each widget is and what state the editor is in, for scripts and tests that drive
/// the real window. `settled` is whether all input so far has had its effect.
std::string report_line(const Ui& ui, int frame, bool settled);

}  // namespace apsis::ui

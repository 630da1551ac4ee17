#pragma once

#include "editor/ui/panels/art/frame_sheet.h"

namespace apsis::ui {

/// An animation's rows, and beside or under them its sheet or its frames. `more_rows` go after its own.
void frames_editor(Ui& ui, Box box, const ShownAnimation& shown, const std::function<void()>& more_rows);

}  // namespace apsis::ui

#pragma once

#include "editor/controller/editor_controller.h"
#include "editor/ui/widgets/ui.h"

/// Turning what is typed into a field, or dragged on one, into commands.
namespace apsis::ui {

/// Uses the text that is being typed, now.
void finish_typing(Ui& ui, EditorController& editor);

/// Call after each frame.
void carry_scrub(Ui& ui, EditorController& editor);

}  // namespace apsis::ui

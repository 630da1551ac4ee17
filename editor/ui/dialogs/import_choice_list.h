#pragma once

#include "editor/state/importing.h"
#include "editor/ui/widgets/ui.h"

namespace apsis::ui {

/// Fills the rest of the current window with the import's choices. Returns the row that is under the pointer.
std::optional<std::size_t> import_choice_list(Ui& ui, const Importing& importing);

/// A command that changes how the dialog is being looked at.
Command changing_import_view(std::function<void(ImportView&)> change);

}  // namespace apsis::ui

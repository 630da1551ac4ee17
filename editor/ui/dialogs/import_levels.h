#pragma once

#include "editor/state/importing.h"
#include "editor/ui/widgets/ui.h"

namespace apsis::ui {

/// The import's levels: their list, the preview of one, and the solver's verdicts. `marked_row` is shown in the
/// preview.
void import_levels(Ui& ui, const Importing& importing, Box box, std::optional<std::size_t> marked_row);

}  // namespace apsis::ui

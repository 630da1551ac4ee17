#pragma once

#include "editor/ui/widgets/ui.h"

namespace apsis::ui {

/// What a search of the open project found. Draws into the current window, and returns whether it has been closed.
bool search_results(Ui& ui, const Box& box, const SearchResults& results);

}  // namespace apsis::ui

#pragma once

#include "editor/document/history.h"

/// Union and subtraction of solids. A solid that falls apart becomes several, and a smooth one stays smooth. An
/// open solid is left as it is.
namespace apsis {

/// Takes a region of the world out of the selected solids, and selects what is left of those that it reached.
void carve_selection(Edit& edit, const PointLists& region);

/// The selected solids, the largest first.
std::vector<const Entity*> selected_solids(const Level& level, const Selection& selection);

/// Makes the selected solids that touch and have the same surface one, with the largest's fields.
void unite_selection(Edit& edit);

/// Cuts the other selected solids out of the largest, and removes those that cut it.
void subtract_selection(Edit& edit);

/// Redraws a solid whose outline or holes cross as pieces that do not.
void untangle(Edit& edit, const EntityKey& solid);

}  // namespace apsis

#pragma once

#include "editor/ui/panels/move_figure_rows.h"

/// The Jump panel's settings.
namespace apsis::ui {

/// A switch for each of the main moves, from the left end of a row, which is left with the rest. Returns the heading of
/// one that was just switched on, or else nothing.
std::string_view move_switches(Ui& ui, Box& row);

/// Every field of movement and of the camera under its heading, and what is measured of each group. What is not in use
/// is folded away. The list scrolls to the heading `wanted`, if that is not empty.
void tuning_rows(Ui& ui, const ComparedFigures& figures, std::string_view wanted);

}  // namespace apsis::ui

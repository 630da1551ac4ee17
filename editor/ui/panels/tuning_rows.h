#pragma once

#include "core/analysis/tuning_groups.h"
#include "editor/ui/panels/move_figure_rows.h"

/// The Jump panel's settings.
namespace apsis::ui {

/// A button for each of the main moves, from the left end of a row, which is left with the rest. It switches the move
/// on if it is off, and goes to its settings.
void move_switches(Ui& ui, Box& row);

using GroupColumn = std::vector<const TuningGroup*>;

/// The groups of movement and of the camera, in order, dealt into columns of about one length. The first column starts
/// with so many rows of the caller's. It goes by the fields and not by what is folded, so no group ever moves.
std::vector<GroupColumn> groups_in_columns(int count, int rows_above_first);

/// The setting that the user has asked for, by its key, or a group by its name.
struct SoughtSetting {
    std::string name;
    bool is_new = false;  ///< It is then unfolded and scrolled to. After that its row is only marked.
};

/// Every field of the groups under its heading, and what is measured of each group. What is not in use is folded away.
void tuning_rows(Ui& ui, const GroupColumn& groups, const ComparedFigures& figures, const SoughtSetting& sought);

}  // namespace apsis::ui

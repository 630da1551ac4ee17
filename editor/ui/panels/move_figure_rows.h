#pragma once

#include "core/analysis/move_figures.h"
#include "editor/ui/widgets/ui.h"

/// The figures of the Jump panel that can only be read.
namespace apsis::ui {

/// Of the level's tuning, and of the one that it is being compared with.
struct ComparedFigures {
    MoveFigures own;
    std::optional<MoveFigures> other;
};

/// The widest gap and the highest ledge, from the right end of a row, as far as they fit.
void chained_figures(Ui& ui, Box row, const ComparedFigures& figures);

/// A row for each figure that belongs under that heading of the tuning, and that the player has the move for.
void move_figure_rows(Ui& ui, std::string_view group, const ComparedFigures& figures);

}  // namespace apsis::ui

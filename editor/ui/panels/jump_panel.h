#pragma once

#include "editor/ui/panels/curve_plot.h"
#include "editor/ui/panels/move_figure_rows.h"

namespace apsis::ui {

/// The jump's plot, every setting of how the player moves, and what the simulation measures of each move.
class JumpPanel {
public:
    /// `bar` is the room for its buttons, beside the panel's tabs.
    void draw(Ui& ui, const Box& box, Box bar);

private:
    /// Measures again whichever tuning has changed.
    void measure(const EditorState& state);
    /// The switches of the main moves and the chained figures, over the plot.
    void draw_plot(Ui& ui, const Box& box);

    CurvePlot plot_;
    JumpProfiles profiles_;
    ComparedFigures figures_;
    /// What those were measured for.
    std::optional<Player> tuning_;
    std::optional<Player> other_tuning_;
    double gravity_ = 0;
    std::string_view wanted_group_;  ///< The settings scroll to it in the next frame, when its rows are there.
};

}  // namespace apsis::ui

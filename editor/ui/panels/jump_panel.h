#pragma once

#include "editor/ui/panels/curve_plot.h"
#include "editor/ui/panels/tuning_rows.h"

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
    /// Takes up a setting that has been asked for, and forgets it at the next click.
    void follow_sought(Ui& ui);
    void draw_figures(Ui& ui) const;
    void draw_settings(Ui& ui, const Box& box, int columns, bool with_figures) const;

    CurvePlot plot_;
    JumpProfiles profiles_;
    ComparedFigures figures_;
    /// What those were measured for.
    std::optional<Player> tuning_;
    std::optional<Player> other_tuning_;
    double gravity_ = 0;
    SoughtSetting sought_;
};

}  // namespace apsis::ui

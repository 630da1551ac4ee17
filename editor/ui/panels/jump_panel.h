#pragma once

#include "editor/ui/panels/curve_plot.h"

namespace apsis::ui {

/// The jump's plot, what the simulation measures of it, and every setting that it rests on.
class JumpPanel {
public:
    /// `bar` is the room for its buttons, beside the panel's tabs.
    void draw(Ui& ui, const Box& box, Box bar);

private:
    CurvePlot plot_;
    JumpProfiles profiles_;
    std::optional<std::tuple<Player, std::optional<Player>, double>>
        measured_;  ///< The tunings and the gravity of the profiles.
};

}  // namespace apsis::ui

#pragma once

#include "editor/ui/curve_plot.h"

namespace apsis::ui {

/// The jump's curve, its numbers, and what the simulation makes of them.
class JumpPanel {
public:
    void draw(Ui& ui, const Box& box);

private:
    CurvePlot plot_;
    JumpProfile profile_;
    std::optional<std::pair<Player, double>> measured_;  ///< The tuning and the gravity of the profile.
};

}  // namespace apsis::ui

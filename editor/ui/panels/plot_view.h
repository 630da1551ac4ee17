#pragma once

#include "core/analysis/jump_profile.h"
#include "editor/ui/widgets/ui.h"

namespace apsis::ui {

/// Axes of seconds and px that zoom and pan, and what is plotted on them but cannot be dragged.
class PlotView {
public:
    /// Shows `content`, unless the user has zoomed or panned, or it is to hold still.
    void place(const Ui& ui, const Box& box, const Box& content, bool holding_still);
    /// Takes the wheel and the middle button, and offers a button that fits the view again.
    void navigate(Ui& ui, bool hovered);
    Box fit_button(const Ui& ui) const;

    const Box& area() const { return area_; }
    Vec2 to_screen(Vec2 point) const;
    Vec2 from_screen(Vec2 screen) const;

    void draw_axes(const Ui& ui) const;
    void draw_line(Points points, Color color, double width) const;
    void draw_speed(const Ui& ui, const JumpProfile& profile) const;
    void draw_playhead(const Ui& ui, const JumpProfile& profile, int ticks) const;

private:
    Box box_;
    Box area_;   ///< On screen.
    Box range_;  ///< In seconds and px.
    bool moved_by_user_ = false;
    bool panning_ = false;
};

}  // namespace apsis::ui

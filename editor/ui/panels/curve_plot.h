#pragma once

#include "core/analysis/jump_profile.h"
#include "editor/document/curve_edits.h"
#include "editor/ui/panels/plot_view.h"

namespace apsis::ui {

/// What is measured of the level's tuning, and of the one that it is being compared with.
struct JumpProfiles {
    JumpProfile full;
    JumpProfile tap;
    JumpProfile standing;  ///< With no run bonus, so it is the one that follows the curve.
    std::optional<JumpProfile> other;
};

/// The jump as height against time: the curve, with its keys and tangents to drag, and the measured fall that follows.
class CurvePlot {
public:
    void draw(Ui& ui, const Box& box, const JumpProfiles& profiles);

private:
    /// A key, or one of its tangents.
    struct Grip {
        std::size_t key = 0;
        std::optional<TangentSide> side;

        bool operator==(const Grip&) const = default;
    };
    /// With no grip, it is a box that selects.
    struct Dragging {
        std::optional<Grip> grip;
        Vec2 pressed_at;
        Vec2 offset;  ///< From the pointer to the grip.
        KeySet kept;
        bool moved = false;
    };

    Vec2 key_to_screen(const Jump& jump, Vec2 point) const;
    Vec2 screen_to_key(const Jump& jump, Vec2 screen) const;
    std::vector<std::pair<Grip, Vec2>> grips(const Jump& jump) const;
    std::optional<Grip> grip_at(const Ui& ui, const Jump& jump) const;
    void press(Ui& ui, const Jump& jump, std::optional<Grip> grip);
    void drag(Ui& ui);
    void draw_curve(Ui& ui, const Jump& jump, std::optional<Grip> hot) const;

    PlotView view_;
    std::optional<Dragging> dragging_;
    bool wants_menu_ = false;
};

}  // namespace apsis::ui

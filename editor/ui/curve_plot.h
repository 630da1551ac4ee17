#pragma once

#include "core/analysis/jump_profile.h"
#include "editor/document/curve_edits.h"
#include "editor/ui/ui.h"

namespace apsis::ui {

/// The jump as height against time: the curve, with its keys and tangents to drag, and the measured fall that follows.
class CurvePlot {
public:
    void draw(Ui& ui, const Box& box, const JumpProfile& profile);

private:
    /// A key, or one of its tangents.
    struct Grip {
        std::size_t key = 0;
        std::optional<TangentSide> side;
        bool operator==(const Grip&) const = default;
    };
    struct Dragging {
        Grip grip;
        Vec2 pressed_at;
        Vec2 offset;  ///< From the pointer to the grip.
        bool moved = false;
    };

    /// From seconds and px to the screen.
    Vec2 to_screen(Vec2 point) const;
    Vec2 key_to_screen(const Jump& jump, Vec2 point) const;
    Vec2 screen_to_key(const Jump& jump, Vec2 screen) const;

    void fit(const Jump& jump, const JumpProfile& profile);
    std::vector<std::pair<Grip, Vec2>> grips(const Jump& jump) const;
    std::optional<Grip> grip_at(const Ui& ui, const Jump& jump) const;
    void press(Ui& ui, const Jump& jump, std::optional<Grip> grip);
    void drag(Ui& ui);
    void draw_axes(const Ui& ui, const Box& box) const;
    void draw_flight(const Ui& ui, const Jump& jump, const JumpProfile& profile) const;
    void draw_curve(Ui& ui, const Jump& jump, std::optional<Grip> hot) const;

    Box area_;   ///< On screen.
    Box range_;  ///< In seconds and px. It holds still during a drag.
    std::optional<Dragging> dragging_;
};

}  // namespace apsis::ui

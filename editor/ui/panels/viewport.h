#pragma once

#include "editor/ui/widgets/ui.h"
#include "editor/view/view.h"

namespace apsis::ui {

/// The view of the level: it turns the mouse into commands, and draws what lies over the scene.
class ViewportPanel {
public:
    /// Posts the commands for what the mouse has done.
    ViewPointer take_input(Ui& ui, const Box& box);
    /// It may add to the scene, which the renderer then draws under the window.
    void draw(Ui& ui, const Box& box, View& view);

private:
    bool is_hovered() const;
    /// Returns the camera as it will be once the commands have run.
    Camera navigate(Ui& ui, const Box& box, Vec2 screen);
    void use_buttons(Ui& ui);
    void draw_context_menu(Ui& ui) const;

    Pointer pointer_;
    Vec2 last_screen_;
    bool hovered_ = false;
    std::optional<ImGuiMouseButton> panning_with_;
    bool pressed_here_ = false;
    std::vector<Box> controls_;  ///< What lay over the view in the last frame, and takes its clicks.
};

}  // namespace apsis::ui

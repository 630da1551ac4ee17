#pragma once

#include "editor/ui/ui.h"

namespace apsis::ui {

/// The view of the level: it hands the pointer to the canvas, pans and zooms, and draws what lies over the scene.
class ViewportPanel {
public:
    /// Returns the scene, for the renderer to draw under the window.
    Scene draw(Ui& ui, const Box& box);

private:
    void navigate(Ui& ui, Vec2 screen, bool hovered);
    void edit(Ui& ui, bool hovered);

    Pointer pointer_;
    Vec2 last_screen_;
    std::optional<ImGuiMouseButton> panning_with_;
    bool pressed_here_ = false;
    bool menu_pending_ = false;
    std::vector<Box> controls_;  ///< What lay over the view in the last frame, and takes its clicks.
};

/// The switches, the play read-outs and the notice. Returns the boxes that take clicks.
std::vector<Box> viewport_overlays(Ui& ui, const Box& box);

}  // namespace apsis::ui

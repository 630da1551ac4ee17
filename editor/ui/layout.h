#pragma once

#include "editor/ui/jump_panel.h"
#include "editor/ui/outliner.h"
#include "editor/ui/prompt_window.h"
#include "editor/ui/viewport.h"

namespace apsis::ui {

/// Puts the panels in their places, with splitters between them.
class Layout {
public:
    struct View {
        Scene scene;
        Camera camera;
        Vec2 corner;
    };

    /// Builds one frame of the interface, and returns what is to be drawn under it.
    View draw(Ui& ui, Vec2 window_size);

private:
    void draw_bottom(Ui& ui, const Box& box);

    // In the interface's px.
    double left_width_ = 280;
    double right_width_ = 300;
    double bottom_height_ = 256;

    Outliner outliner_;
    ViewportPanel viewport_;
    JumpPanel jump_;
    PromptWindow prompts_;
};

}  // namespace apsis::ui

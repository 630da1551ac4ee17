#pragma once

#include "editor/ui/command_palette.h"
#include "editor/ui/inspector.h"
#include "editor/ui/jump_panel.h"
#include "editor/ui/outliner.h"
#include "editor/ui/prompt_window.h"
#include "editor/ui/shortcut_sheet.h"
#include "editor/ui/tiles_panel.h"
#include "editor/ui/tool_palette.h"
#include "editor/ui/viewport.h"
#include "editor/ui/welcome_screen.h"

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

    ToolPalette tools_;
    Outliner outliner_;
    Inspector inspector_;
    CommandPalette palette_;
    ShortcutSheet shortcuts_;
    WelcomeScreen welcome_;
    ViewportPanel viewport_;
    JumpPanel jump_;
    TilesPanel tiles_;
    PromptWindow prompts_;
};

}  // namespace apsis::ui

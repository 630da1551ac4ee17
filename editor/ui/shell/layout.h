#pragma once

#include "editor/ui/dialogs/command_palette.h"
#include "editor/ui/dialogs/prompt_window.h"
#include "editor/ui/dialogs/shortcut_sheet.h"
#include "editor/ui/dialogs/welcome_screen.h"
#include "editor/ui/inspector/inspector.h"
#include "editor/ui/panels/jump_panel.h"
#include "editor/ui/panels/outliner.h"
#include "editor/ui/panels/project_panel.h"
#include "editor/ui/panels/tiles_panel.h"
#include "editor/ui/panels/tool_palette.h"
#include "editor/ui/panels/viewport.h"

namespace apsis::ui {

/// Puts the panels in their places, with splitters between them.
class Layout {
public:
    /// The first half of a frame: it places the panels, and posts what the mouse does to the splitters and the view.
    ViewPointer take_input(Ui& ui, Vec2 window_size);
    /// The second half.
    void draw(Ui& ui, View& view);

    const Box& view_box() const { return places_.view; }

private:
    struct Places {
        Box menu_bar;
        Box top_bar;
        Box left;
        Box view;
        Box right;
        Box bottom;
        Box status_bar;
    };

    static Places places_in(const Ui& ui, Vec2 window_size);
    void take_splitters(Ui& ui) const;
    void draw_bottom(Ui& ui, const View& view);

    Places places_;
    ToolPalette tools_;
    Outliner outliner_;
    Inspector inspector_;
    CommandPalette palette_;
    ShortcutSheet shortcuts_;
    WelcomeScreen welcome_;
    ViewportPanel viewport_;
    JumpPanel jump_;
    TilesPanel tiles_;
    ProjectPanel project_;
    PromptWindow prompts_;
};

}  // namespace apsis::ui

#pragma once

#include <map>

#include "editor/ui/paint.h"
#include "editor/workspace/workspace.h"

namespace apsis {
class Textures;
}

namespace apsis::ui {

/// The text field that is being typed in. It carries what to do with its text, so the value lands on the thing that it
/// was typed for, whatever is selected by then.
struct Typing {
    ImGuiID id = 0;
    Box box;
    std::string original;
    std::string text;
    std::function<void(Workspace&, const std::string&)> commit;
};

/// What every panel gets. Panels read the workspace; they change it through `later`, so that nothing moves under a
/// frame that is half drawn.
struct Ui {
    Workspace& work;
    Textures& textures;
    Theme theme;
    double scale = 1;

    Modifiers modifiers;
    int clicks = 1;  ///< Of the last press.
    bool space_held = false;
    std::optional<Typing> typing;
    int frames_to_hold_input = 0;  ///< While a field takes the keyboard's focus, so that no typing is lost.

    ImGuiID tip_item = 0;
    double tip_since = 0;
    bool tip_wanted = false;

    std::string hint;                    ///< For the status bar, from whatever is under the pointer.
    std::map<std::string, Box> widgets;  ///< Where each named widget is in this frame.
    std::vector<Then> deferred;

    /// Whole screen px for a size in the interface's px.
    double px(double size) const { return std::round(size * scale); }
    Vec2 px(double x, double y) const { return {px(x), px(y)}; }

    void later(Then then) { deferred.push_back(std::move(then)); }
    /// Uses the text that is being typed, now.
    void finish_typing();
};

}  // namespace apsis::ui

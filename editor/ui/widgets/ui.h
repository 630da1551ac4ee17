#pragma once

#include <map>

#include "editor/actions/action_table.h"
#include "editor/ui/widgets/paint.h"
#include "editor/ui/widgets/pictures.h"

namespace apsis::ui {

/// The text field that is being typed in. It carries what to do with its text, so the value lands on the thing that it
/// was typed for, whatever is selected by then.
struct Typing {
    ImGuiID id = 0;
    Box box;
    std::string original;
    std::string text;
    std::function<void(EditorState&, const std::string&)> commit;
};

/// A number or a slider that is being dragged. It shows its command as a preview, and runs it on release.
struct Scrub {
    /// `travel` is how far the pointer has gone across, in the interface's px.
    std::function<void(EditorState&, double travel)> apply;
    double last_x = 0;
    bool started = false;  ///< A press on a number field is a click until it moves.
    bool shown = false;
    double travel = 0;
};

/// What every panel gets. A panel reads the state, and asks for a change through `later`, so that nothing moves under a
/// frame that is half drawn. The rest is the interface's own, and no command needs it.
struct Ui {
    const EditorState& state;
    Pictures pictures;
    Theme theme;
    double scale = 1;

    Modifiers modifiers;
    int clicks = 1;  ///< Of the last press.
    bool space_held = false;
    std::optional<Typing> typing;
    int frames_to_hold_input = 0;  ///< While a field takes the keyboard's focus, so that no typing is lost.

    std::string focus_wanted;  ///< The text field that is to take the keyboard when it is next drawn.
    bool tabbed = false;       ///< Whether the last key or click was Tab.
    std::optional<Scrub> scrub;
    std::optional<std::pair<std::string, std::size_t>>
        reordering;                       ///< A list, and the place in it that is being dragged.
    std::set<std::string> flipped_folds;  ///< The lists that the user has opened or shut.
    std::optional<Vec2> marked_point;     ///< In the view: the point whose row is under the pointer.

    std::string list_key;               ///< Up, Down or Enter, for the command palette.
    const Action* rebinding = nullptr;  ///< It takes the next key as its shortcut.
    std::string rebinding_said;

    ImGuiID tip_item = 0;
    double tip_since = 0;
    bool tip_wanted = false;

    bool is_animating = false;           ///< Something in a panel moves in this frame, so another is due soon.
    std::string hint;                    ///< For the status bar, from whatever is under the pointer.
    std::map<std::string, Box> widgets;  ///< Where each named widget is in this frame.
    std::vector<Command> posted;

    /// Whole screen px for a size in the interface's px.
    double px(double size) const { return std::round(size * scale); }
    Vec2 px(double x, double y) const { return {px(x), px(y)}; }

    void later(Command command) { posted.push_back(std::move(command)); }
    /// ImGui takes this many frames to give a field the keyboard.
    void hold_input() { frames_to_hold_input = 3; }
};

}  // namespace apsis::ui

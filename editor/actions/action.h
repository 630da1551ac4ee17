#pragma once

#include "editor/state/editor_state.h"

namespace apsis {

/// One thing that the user can ask for.
struct Action {
    /// The modes in which it can be asked for: a set of three bits.
    enum class When { edit = 1, workshop = 2, not_play = 3, play = 4, any = 7 };
    using Test = std::function<bool(const EditorState&)>;

    std::string id;  ///< Its group, a dot and its name: "file.save".
    std::string label;
    std::vector<std::string> shortcuts;  ///< The defaults, as in "Ctrl+Shift+S"; the first is the one shown.
    std::string help;
    Command run;
    When when = When::any;
    Test enabled;
    Test checked;  ///< Set for a switch.
    /// If false, a gesture under way is cancelled first.
    bool spares_gesture = false;
    bool repeats = false;  ///< While its key is held.
};

bool overlap(Action::When a, Action::When b);
bool fits_mode(const EditorState& state, const Action& action);
bool is_available(const EditorState& state, const Action& action);

/// Runs the action if it is available.
void perform(EditorState& state, const Action& action);
/// The same as a command. The action must outlive it, as those of the table do.
Command performing(const Action& action);

}  // namespace apsis

#pragma once

#include <span>

#include "editor/workspace/workspace.h"

namespace apsis {

/// One thing that the user can ask for. The table feeds the menus, the shortcuts, the shortcut sheet and the tests.
struct Action {
    /// When it can be asked for: a set of three bits.
    enum class Mode { edit = 1, workshop = 2, not_play = 3, play = 4, any = 7 };
    using Test = std::function<bool(const Workspace&)>;

    std::string id;  ///< Its group, a dot and its name: "file.save".
    std::string label;
    std::vector<std::string> shortcuts;  ///< The defaults, as in "Ctrl+Shift+S"; the first is the one shown.
    std::string help;
    Then run;
    Mode mode = Mode::any;
    Test enabled;
    Test checked;  ///< Set for a switch.
    /// If false, a gesture under way is cancelled first.
    bool spares_gesture = false;
    bool repeats = false;  ///< While its key is held.
};

std::span<const Action> all_actions();

/// The id is one of the table's.
const Action& find_action(std::string_view id);

/// The user's own, or else the defaults.
const Names& shortcuts_of(const Preferences& preferences, const Action& action);
/// The first of them, or nothing.
std::string shortcut_text(const Preferences& preferences, const Action& action);

/// Gives the action one shortcut, or with an empty one none. Any action that it would clash with loses it, and the
/// result says so.
Result<std::string> rebind(Preferences& preferences, const Action& action, const std::string& shortcut);

/// The action that a shortcut stands for in the present mode, or null.
const Action* action_for(const Workspace& workspace, std::string_view shortcut);

bool is_available(const Workspace& workspace, const Action& action);

/// Runs the action if it is available.
void perform(Workspace& workspace, const Action& action);

}  // namespace apsis

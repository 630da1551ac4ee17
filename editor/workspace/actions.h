#pragma once

#include <span>

#include "editor/workspace/workspace.h"

namespace apsis {

/// One thing that the user can ask for. The table feeds the menus, the shortcuts, the shortcut sheet and the tests.
struct Action {
    enum class Mode { edit, play, both };
    using Test = std::function<bool(const Workspace&)>;

    std::string id;  ///< Its group, a dot and its name: "file.save".
    std::string label;
    std::vector<std::string> shortcuts;  ///< As in "Ctrl+Shift+S"; the first is the one shown.
    std::string help;
    Then run;
    Mode mode = Mode::both;
    Test enabled;
    Test checked;  ///< Set for a switch.
    /// If false, a gesture under way is cancelled first.
    bool spares_gesture = false;
    bool repeats = false;  ///< While its key is held.
};

std::span<const Action> all_actions();

/// The id is one of the table's.
const Action& find_action(std::string_view id);

/// The action that a shortcut stands for in the present mode, or null.
const Action* action_for(const Workspace& workspace, std::string_view shortcut);

bool is_available(const Workspace& workspace, const Action& action);

/// Runs the action if it is available.
void perform(Workspace& workspace, const Action& action);

}  // namespace apsis

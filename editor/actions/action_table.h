#pragma once

#include <span>

#include "editor/actions/action.h"

/// The one table that feeds the menus, the shortcuts, their sheet and the command palette.
namespace apsis {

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
const Action* action_for(const EditorState& state, std::string_view shortcut);

}  // namespace apsis

#pragma once

#include "editor/state/editor_state.h"

/// How levels were being looked at, kept in the user's preferences. `scale` is the interface's.
namespace apsis {

/// Nothing until the tab has been shown.
std::optional<LevelView> view_of(const Tab& tab, double scale);
void take_view(Tab& tab, const LevelView& view, double scale);

bool is_in_project(const Tab& tab, const OpenProject& project);

/// Keeps the open project's tabs and their views, for when it is next opened.
void remember_project_tabs(EditorState& state);

}  // namespace apsis

#pragma once

#include "editor/state/editor_state.h"

namespace apsis {

/// Adds a tab after the others, and shows it.
void open_tab(EditorState& state, Document document);
void new_file(EditorState& state);
void switch_to_tab(EditorState& state, std::size_t index);
void move_tab(Tabs& tabs, std::size_t from, std::size_t to);

/// Keeps how a level is being looked at, for when it is next opened.
void remember_view(Preferences& preferences, const Tab& tab, double scale);

/// Closes a tab without asking. Closing the last leaves a new level, and the welcome screen.
void remove_tab(EditorState& state, std::size_t index);

}  // namespace apsis

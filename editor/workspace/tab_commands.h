#pragma once

#include "editor/workspace/workspace.h"

/// Any of these that would drop unsaved work asks first.
namespace apsis {

/// Ends what belongs to the tab that is shown: play, the workshop, and any gesture.
void return_to_editing(Workspace& workspace);

/// Adds a tab after the others, and shows it.
void open_tab(Workspace& workspace, Document document);
void switch_to_tab(Workspace& workspace, std::size_t index);
void move_tab(Workspace& workspace, std::size_t from, std::size_t to);

/// Closing the last leaves a new level, and the welcome screen.
void close_tab(Workspace& workspace, std::size_t index);
void quit(Workspace& workspace);

/// The tab of the file at an absolute path, if it is open.
std::optional<std::size_t> tab_of(const Workspace& workspace, const std::string& path);

/// The level as its tab has it, or else as its file does.
Result<Level> level_at(const Workspace& workspace, const std::string& path);

}  // namespace apsis

#pragma once

#include "editor/workspace/workspace.h"

/// New, open, save and export. Any that would drop unsaved work asks first.
namespace apsis {

/// A floor and a spawn under ordinary gravity, so that F5 works at once.
Level new_level(const ToolOptions& options);

/// The sample levels' paths, in the order to show them.
std::vector<std::string> sample_levels(const Folders& folders);

/// Opens a level with no question asked. A sample opens as an untitled copy, so that a save never overwrites it.
Result<> open_now(Workspace& workspace, const std::string& path);

void new_file(Workspace& workspace);
void open_file(Workspace& workspace, const std::string& path);
void browse_to_open(Workspace& workspace);

/// `then` runs only after a save that succeeded.
void save(Workspace& workspace, const Then& then = {});
void save_as(Workspace& workspace, const Then& then = {});

void browse_to_export(Workspace& workspace);
void quit(Workspace& workspace);

/// The level's folder, or else that of the last file used.
std::string browsing_folder(const Workspace& workspace);

/// The name that the level's file has or would be given, without its ending.
std::string file_stem(const Document& document);

/// If the level has errors, says so, shows the Problems panel, and returns true.
bool refuse_for_errors(Workspace& workspace, std::string_view doing);

}  // namespace apsis

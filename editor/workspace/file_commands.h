#pragma once

#include "editor/workspace/workspace.h"

/// New, open and save.
namespace apsis {

/// The sample levels' paths, in the order to show them.
std::vector<std::string> sample_levels(const Folders& folders);

/// Opens a world, a prefab, or a level in a tab. A sample opens as an untitled copy, so that a save never overwrites
/// it.
Result<> open_now(Workspace& workspace, const std::string& path);

void new_file(Workspace& workspace);
void open_file(Workspace& workspace, const std::string& path);
void browse_to_open(Workspace& workspace);

/// `then` runs only after a save that succeeded.
void save(Workspace& workspace, const Then& then = {});
void save_as(Workspace& workspace, const Then& then = {});

void save_all(Workspace& workspace);

bool has_previous_version(const Workspace& workspace);
void restore_previous_version(Workspace& workspace);

/// Puts up the file browser, in the level's folder unless the request names another.
void browse(Workspace& workspace, FileBrowser::Request request,
            std::function<Result<>(Workspace&, const std::string& path)> chosen);

/// The name that the level's file has or would be given, without its ending.
std::string file_stem(const Document& document);

/// If the level has errors, says so, shows the Problems panel, and returns true.
bool refuse_for_errors(Workspace& workspace, std::string_view doing);

}  // namespace apsis

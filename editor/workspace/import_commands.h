#pragma once

#include "editor/convert/maps/import.h"
#include "editor/workspace/workspace.h"

namespace apsis {

/// A map that has been read, what has been chosen for it, and the level that this makes.
struct Importing {
    std::shared_ptr<const ForeignMap> map;
    ImportChoices choices;
    Result<Imported> result;
};

/// Whether a file's name says that it is another tool's, or its name is no help and its content does.
bool is_for_import(const std::string& path);

void browse_to_import(Workspace& workspace);
/// A map goes to the import dialog, and a Unity curve to the jump.
Result<> import_file(Workspace& workspace, const std::string& path);

void change_import(Workspace& workspace, const std::function<void(ImportChoices&)>& change);
/// Opens the level that the dialog shows, in a new tab.
void finish_import(Workspace& workspace);

/// Makes a curve in the text the jump. It asks first if there are several, or if it does not look like a jump.
Result<> take_unity_curve(Workspace& workspace, std::string text, const std::string& name);
void paste_unity_curve(Workspace& workspace);

}  // namespace apsis

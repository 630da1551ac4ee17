#pragma once

#include "editor/workspace/workspace.h"

/// The clipboard, and prefabs.
namespace apsis {

void copy_selected(Workspace& workspace);
void cut_selected(Workspace& workspace);
/// About a point, or with none where it was copied from.
void paste_clipboard(Workspace& workspace, std::optional<Vec2> at);

void browse_to_save_prefab(Workspace& workspace);
void browse_to_add_prefab(Workspace& workspace);
/// Puts a prefab's file in the palette for good, and takes it in hand.
Result<> add_prefab(Workspace& workspace, const std::string& path);
/// Takes it out of the palette, and leaves its file.
void forget_prefab(Workspace& workspace, const std::string& path);
void choose_prefab(Workspace& workspace, const std::string& path);

/// Fills the palette with the editor's own prefabs, those beside the level or in `prefabs/` there, and those that the
/// user has added. Returns whether that changed it.
bool list_prefabs(Workspace& workspace);

}  // namespace apsis

#pragma once

#include "editor/workspace/workspace.h"

/// The world that the World panel shows. Each change is made to the file as it is on disk, and saved at once.
namespace apsis {

Result<> open_world(Workspace& workspace, const std::string& path);
void close_world(Workspace& workspace);
void browse_to_open_world(Workspace& workspace);
void browse_to_make_world(Workspace& workspace);

/// Unless the open world lists the shown level, opens one that does from the level's folder or the one above.
void find_world(Workspace& workspace);
/// Reads the world again if its file has changed, and returns whether it has.
bool follow_world(Workspace& workspace);

/// The absolute path of one of the world's levels.
std::string path_in(const OpenWorld& world, const ListedLevel& level);

/// An untitled level is saved first.
void add_level_to_world(Workspace& workspace);
void browse_to_add_to_world(Workspace& workspace);
void move_in_world(Workspace& workspace, std::size_t from, std::size_t to);
void remove_from_world(Workspace& workspace, std::size_t index);
void set_id_in_world(Workspace& workspace, std::size_t index, const std::string& id);
void undo_world(Workspace& workspace);

}  // namespace apsis

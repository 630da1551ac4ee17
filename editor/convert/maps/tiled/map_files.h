#pragma once

#include "core/base/work_progress.h"
#include "editor/convert/maps/foreign_map.h"

/// Finding maps in folders.
namespace apsis {

/// What folders hold that may be a part of a game, by the files' endings. Each list is in natural order.
struct FoundFiles {
    Names maps;  ///< With any other XML and JSON.
    Names worlds;
    Names tiled_projects;
    Names ldtk_projects;
};

/// It looks in subfolders too, but not in hidden ones, nor in those that hold packages or LDtk's backups and exports.
FoundFiles find_game_files(const Names& folders, const WorkProgress& progress);

/// Those that are Tiled maps, or were before they were damaged. Automapping's rules are left out, and so is a map's
/// copy in another format.
Names tiled_maps_among(const Names& files, const WorkProgress& progress);

/// Puts level2 before level10, in any case of letters.
void sort_naturally(Names& paths);

bool has_map_ending(const std::string& path);
std::string without_ending(const std::string& path);
bool is_tiled_map(Node root);

}  // namespace apsis

#pragma once

#include "editor/convert/maps/tiled/map_files.h"

/// Which maps a world, a folder or a project means. Each function throws a Refusal.
namespace apsis {

struct ListedMap {
    std::string path;
    std::string id;  ///< Its path from the source's folder, with no ending.
    Vec2 place;      ///< In its world.
    std::size_t plane = 0;
};

struct MapList {
    std::string source;
    std::string project;  ///< Empty if it is to be looked for from the maps.
    std::vector<ListedMap> maps;
    Names worlds;
    Notes dropped;
};

MapList maps_in_world(const ForeignFile& world);
/// A folder with one world means that. Otherwise each world is a plane, and so is each map that is in none.
MapList maps_in_folder(const std::string& folder, const FoundFiles& found, const WorkProgress& progress);
/// All the worlds and maps in its folders.
MapList maps_in_project(const ForeignFile& project, const WorkProgress& progress);

}  // namespace apsis

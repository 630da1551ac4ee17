#pragma once

#include "core/base/result.h"
#include "core/base/work_progress.h"
#include "core/level/art/art.h"
#include "core/level/types.h"
#include "editor/convert/maps/foreign_map.h"

/// All that one import reads: a Tiled map, a Tiled world, a folder of maps or an LDtk project.
namespace apsis {

/// One of LDtk's entity definitions, or one of Tiled's classes.
struct ForeignType {
    std::string id;  ///< It stays when the type is renamed.
    /// One as it is first placed, with its corner at 0, 0: its `type`, size, form, colour, icon, tags and defaults.
    ForeignObject example;
    std::string help;
    /// Each has an id that stays. A radius, with its default and its range, is in the map's px, as objects have it.
    std::vector<TypeField> fields;
};

/// What becomes of tiles that Tiled's terrain sets or LDtk's rules have chosen.
enum class AutoTiles {
    live,       ///< They are terrain, whose pictures our tile sets choose.
    as_placed,  ///< They are plain tiles.
};

struct ForeignGame {
    static constexpr std::size_t most_tiles = 4'000'000;
    static constexpr std::size_t most_objects = 250'000;
    static constexpr std::size_t most_maps = 5'000;

    std::string path;
    std::vector<ForeignMap> maps;  ///< In the source's order. There is at least one.
    std::vector<ForeignType> types;
    std::map<std::string, ForeignObject> templates;  ///< Each as it stands in its file, by that file's path.
    Art art;                                         ///< Its animations and tile sets.
    bool has_auto_tiles = false;                     ///< Whether AutoTiles makes any difference to it.
    std::size_t tiles = 0;                           ///< As the source stores them.
    std::size_t objects = 0;
    Notes dropped;
    Names linked_files;  ///< The maps, tilesets, templates and levels that were read with it.

    /// Each refuses a count past its limit.
    void count_tile();
    void count_object();
};

struct ReadOptions {
    AutoTiles auto_tiles = AutoTiles::live;
    WorkProgress progress;
};

}  // namespace apsis

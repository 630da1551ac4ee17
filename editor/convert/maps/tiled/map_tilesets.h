#pragma once

#include <memory>
#include "editor/convert/maps/tiled/terrain_sets.h"

namespace apsis {

/// A tileset, with what its terrains have become.
struct LoadedTileset {
    LoadedTileset(TiledReading& reading, ForeignFile file, Node node, std::string home)
        : tileset(reading, std::move(file), node, std::move(home)), terrain(add_terrain_sets(reading, tileset)) {}

    TiledTileset tileset;
    TerrainMembers terrain;
};

/// The tilesets that have files of their own, by their paths. All the maps of a game share them.
using SharedTilesets = std::map<std::string, std::shared_ptr<LoadedTileset>>;

/// What a gid stands for.
struct FoundTile {
    const TiledTileset* tileset = nullptr;
    const TiledTile* tile = nullptr;
    const TerrainMember* member = nullptr;  ///< Null if it is of no terrain.
};

/// The tilesets that the gids of one map or template count through.
class MapTilesets {
public:
    /// One that cannot be read is a fault only when a tile of it is asked for, as maps often list some that they no
    /// longer use.
    MapTilesets(TiledReading& reading, SharedTilesets& shared, const ForeignFile& file);

    /// It lasts as long as this does.
    FoundTile find(std::uint32_t gid);
    /// Names those that could not be read.
    void report_unread(Notes& dropped) const;

private:
    struct Listed {
        std::shared_ptr<LoadedTileset> loaded;
        std::string fault;  ///< Why it is not.
    };

    std::map<std::uint32_t, Listed> by_first_gid_;
};

}  // namespace apsis

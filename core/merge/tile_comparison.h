#pragma once

#include <optional>
#include <string>

#include "core/level/tile_map.h"

/// Two versions of a tile layer, whose palettes may hold the same faces at different places.
namespace apsis {

/// An empty text is an empty map. Nothing if the JSON is no tile map.
std::optional<TileMap> parse_tile_map(const std::string& json);
std::string tile_map_json(const TileMap& map);
std::string face_json(const TileFace& face);

/// For each face of `after`, the place in `before` of the face that it is, or has been edited from. Nothing for one
/// that is new. No two have the same.
std::vector<std::optional<int>> earlier_places(const TileMap& before, const TileMap& after);

/// The map's tiles, with each face's place replaced by what `places` has for it.
std::vector<PlacedTile> renumbered(const TileMap& map, const std::vector<int>& places);

/// Goes through a map's tiles, a cell at a time.
class CellWalk {
public:
    explicit CellWalk(std::span<const PlacedTile> tiles) : rest_(tiles) {}

    /// The first cell that any of the walks has yet to pass. Nothing if all have ended.
    static std::optional<Cell> next_of(std::initializer_list<const CellWalk*> walks);
    /// The tiles that are stacked in the cell, which it then has passed.
    std::span<const PlacedTile> take(Cell cell);

private:
    std::span<const PlacedTile> rest_;
};

}  // namespace apsis

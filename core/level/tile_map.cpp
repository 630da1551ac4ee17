#include "core/level/tile_map.h"

#include <algorithm>
#include <mutex>

#include "core/level/tile_outline.h"

namespace apsis {
namespace {

/// In cells, with any collision that reaches past a tile's own box.
Box bounds_of_tiles(const std::vector<TileFace>& faces, const std::vector<PlacedTile>& tiles) {
    std::vector<Box> shares_about_middle;
    shares_about_middle.reserve(faces.size());
    for (const TileFace& face : faces) shares_about_middle.push_back(face.collision_shares().moved({-0.5, -0.5}));
    Box bounds;
    for (const PlacedTile& tile : tiles) {
        const Box box = box_in_cells(tile, faces[tile.face]);
        const Box& shares = shares_about_middle[tile.face];
        const auto placed = [&](Vec2 share) { return box.centre() + scaled(tile.flips.apply(share), box.size()); };
        bounds.add(shares.size() == Vec2{1, 1} ? box : Box::between(placed(shares.min), placed(shares.max)));
    }
    return bounds;
}

/// How far a tile with this face can stick out of its cell, in cells.
double overhang_of(const TileFace& face) {
    return std::max({face.size.x, face.size.y, 1.0}) - 1 + length(face.offset);
}

}  // namespace

struct TileMap::Data {
    std::vector<TileFace> faces;
    std::vector<PlacedTile> tiles;
    Box bounds;
    double reach = 0;
    mutable std::once_flag outlined;
    mutable PointLists outline;
};

TileMap::TileMap() {
    static const auto empty = std::make_shared<const Data>();
    data_ = empty;
}

TileMap::TileMap(std::vector<TileFace> faces, std::vector<PlacedTile> tiles) {
    if (!std::ranges::is_sorted(tiles, {}, &PlacedTile::cell)) std::ranges::stable_sort(tiles, {}, &PlacedTile::cell);
    const auto data = std::make_shared<Data>();
    data->bounds = bounds_of_tiles(faces, tiles);
    for (const TileFace& face : faces) data->reach = std::max(data->reach, overhang_of(face));
    data->faces = std::move(faces);
    data->tiles = std::move(tiles);
    data_ = data;
}

const std::vector<TileFace>& TileMap::faces() const {
    return data_->faces;
}

const std::vector<PlacedTile>& TileMap::tiles() const {
    return data_->tiles;
}

std::span<const PlacedTile> TileMap::in_row(int row, int first, int last) const {
    const auto begin = std::ranges::lower_bound(tiles(), Cell{row, first}, {}, &PlacedTile::cell);
    return {begin, std::ranges::upper_bound(begin, tiles().end(), Cell{row, last}, {}, &PlacedTile::cell)};
}

Box TileMap::box_of(const PlacedTile& tile) const {
    return box_in_cells(tile, faces()[tile.face]);
}

const Box& TileMap::bounds() const {
    return data_->bounds;
}

double TileMap::reach() const {
    return data_->reach;
}

const PointLists& TileMap::outline() const {
    std::call_once(data_->outlined, [&] {
        std::vector<PlacedTile> blocks = tiles();
        std::erase_if(blocks, [&](const PlacedTile& tile) { return !faces()[tile.face].is_block(); });
        data_->outline = merge_tiles(faces(), blocks);
    });
    return data_->outline;
}

bool TileMap::operator==(const TileMap& other) const {
    return data_ == other.data_ || (tiles() == other.tiles() && faces() == other.faces());
}

}  // namespace apsis

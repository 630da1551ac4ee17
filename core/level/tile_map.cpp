#include "core/level/tile_map.h"

#include <algorithm>
#include <mutex>
#include "core/base/limits.h"
#include "core/level/tile_outline.h"

namespace apsis {

struct TileMap::Data {
    std::vector<TileFace> faces;
    std::vector<PlacedTile> tiles;
    Box bounds;
    double reach = 0;
    mutable std::once_flag outlined;
    mutable PointLists outline;
};

Box TileFace::collision_shares() const {
    Box box{{0, 0}, {1, 1}};
    for (const Points& ring : collision) box.add(Box::of(ring));
    return box;
}

TileMap::TileMap() {
    static const auto empty = std::make_shared<const Data>();
    data_ = empty;
}

TileMap::TileMap(std::vector<TileFace> faces, std::vector<PlacedTile> tiles) {
    const auto data = std::make_shared<Data>();
    data_ = data;
    if (!std::ranges::is_sorted(tiles, {}, &PlacedTile::cell)) std::ranges::stable_sort(tiles, {}, &PlacedTile::cell);
    data->faces = std::move(faces);
    data->tiles = std::move(tiles);
    std::vector<Box> shares;
    shares.reserve(data->faces.size());
    for (const TileFace& face : data->faces) shares.push_back(face.collision_shares().moved({-0.5, -0.5}));
    for (const PlacedTile& tile : data->tiles) {
        const Box box = box_of(tile);
        const Box& share = shares[tile.face];
        const auto placed = [&](Vec2 point) { return box.centre() + scaled(tile.flips.apply(point), box.size()); };
        data->bounds.add(share.size() == Vec2{1, 1} ? box : Box::between(placed(share.min), placed(share.max)));
    }
    for (const TileFace& face : data->faces)
        data->reach = std::max(data->reach, std::max({face.size.x, face.size.y, 1.0}) - 1 + length(face.offset));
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
    const TileFace& face = faces()[tile.face];
    const Vec2 size = tile.flips.swapped ? Vec2{face.size.y, face.size.x} : face.size;
    const Vec2 corner = tile.cell.corner() + Vec2{0, 1 - size.y} + face.offset;
    return Box::between(corner, corner + size);
}

const Box& TileMap::bounds() const {
    return data_->bounds;
}

double TileMap::reach() const {
    return data_->reach;
}

const PointLists& TileMap::outline() const {
    std::call_once(data_->outlined, [&] { data_->outline = merge_solid_tiles(*this); });
    return data_->outline;
}

bool TileMap::operator==(const TileMap& other) const {
    return data_ == other.data_ || (tiles() == other.tiles() && faces() == other.faces());
}

Cell cell_at(Vec2 point) {
    const auto whole = [](double n) {
        return static_cast<int>(std::clamp(std::floor(n), -limits::coordinate, limits::coordinate));
    };
    return {whole(point.y), whole(point.x)};
}

}  // namespace apsis

#include "core/level/tile_map.h"

#include <algorithm>
#include <mutex>

#include "core/level/tile_outline.h"

namespace apsis {
namespace {

/// How far a tile with this face can stick out of its cell, in cells.
double overhang_of(const TileFace& face) {
    return std::max({face.size.x, face.size.y, 1.0}) - 1 + length(face.offset);
}

bool take_the_same_room(const TileFace& a, const TileFace& b) {
    return a.size == b.size && a.offset == b.offset && a.collision == b.collision;
}

}  // namespace

struct TileMap::Palette {
    std::vector<TileFace> faces;
    std::vector<Box> shares_about_middle;
    double reach = 0;
    bool keeps_to_cells = true;  ///< Each face takes up just its cell.

    explicit Palette(std::vector<TileFace> given = {}) : faces(std::move(given)) {
        shares_about_middle.reserve(faces.size());
        for (const TileFace& face : faces) {
            const Box shares = face.collision_shares().moved({-0.5, -0.5});
            shares_about_middle.push_back(shares);
            reach = std::max(reach, overhang_of(face));
            if (face.size != Vec2{1, 1} || face.offset != Vec2{} || shares.size() != Vec2{1, 1}) keeps_to_cells = false;
        }
    }

    /// In cells, with any collision that reaches past a tile's own box. There is at least one tile.
    Box bounds_of(const std::vector<PlacedTile>& tiles) const {
        if (keeps_to_cells) {
            const auto [left, right] =
                std::ranges::minmax(tiles, {}, [](const auto& tile) { return tile.cell.column; });
            return {Cell{tiles.front().cell.row, left.cell.column}.corner(),
                    Cell{tiles.back().cell.row + 1, right.cell.column + 1}.corner()};
        }
        Box bounds;
        for (const PlacedTile& tile : tiles) {
            const Box box = box_in_cells(tile, faces[tile.face]);
            const Box& shares = shares_about_middle[tile.face];
            const auto placed = [&](Vec2 share) { return box.centre() + scaled(tile.flips.apply(share), box.size()); };
            bounds.add(shares.size() == Vec2{1, 1} ? box : Box::between(placed(shares.min), placed(shares.max)));
        }
        return bounds;
    }
};

struct TileMap::Data {
    std::shared_ptr<const Palette> palette;
    PlacedTiles tiles;
    std::vector<Box> bounds_of_bands;
    Box bounds;
    mutable std::once_flag outlined;
    mutable PointLists outline;
    mutable std::once_flag costed;
    mutable std::size_t merging_cost = 0;
};

TileMap::TileMap() {
    static const std::shared_ptr<const Data> empty = [] {
        auto data = std::make_shared<Data>();
        data->palette = std::make_shared<const Palette>();
        return data;
    }();
    data_ = empty;
}

TileMap::TileMap(std::vector<TileFace> faces, std::vector<PlacedTile> tiles)
    : TileMap(std::make_shared<const Palette>(std::move(faces)), std::move(tiles), {}) {}

TileMap::TileMap(std::shared_ptr<const Palette> palette, PlacedTiles tiles, const TileMap& earlier) {
    const auto data = std::make_shared<Data>();
    data->bounds_of_bands.reserve(tiles.bands().size());
    for (const PlacedTiles::Band& band : tiles.bands()) {
        const std::optional<std::size_t> place = earlier.tiles().place_of(band);
        data->bounds_of_bands.push_back(place ? earlier.data_->bounds_of_bands[*place]
                                              : palette->bounds_of(*band.tiles));
        data->bounds.add(data->bounds_of_bands.back());
    }
    data->palette = std::move(palette);
    data->tiles = std::move(tiles);
    data_ = data;
}

const std::vector<TileFace>& TileMap::faces() const {
    return data_->palette->faces;
}

const PlacedTiles& TileMap::tiles() const {
    return data_->tiles;
}

TileMap TileMap::with_faces(std::vector<TileFace> faces) const {
    if (faces == this->faces()) return *this;
    const bool keeps_bounds =
        std::ranges::mismatch(this->faces(), faces, take_the_same_room).in1 == this->faces().end();
    return {std::make_shared<const Palette>(std::move(faces)), tiles(), keeps_bounds ? *this : TileMap()};
}

TileMap TileMap::replaced(std::span<const Cell> cells, std::span<const PlacedTile> tiles) const {
    PlacedTiles changed = this->tiles().replaced(cells, tiles);
    if (changed == this->tiles()) return *this;
    return {data_->palette, std::move(changed), *this};
}

Box TileMap::box_of(const PlacedTile& tile) const {
    return box_in_cells(tile, faces()[tile.face]);
}

const Box& TileMap::bounds() const {
    return data_->bounds;
}

double TileMap::reach() const {
    return data_->palette->reach;
}

const PointLists& TileMap::outline() const {
    std::call_once(data_->outlined, [&] {
        std::vector<PlacedTile> blocks = tiles().list();
        std::erase_if(blocks, [&](const PlacedTile& tile) { return !faces()[tile.face].is_block(); });
        data_->outline = merge_tiles(faces(), blocks);
    });
    return data_->outline;
}

std::size_t TileMap::merging_cost() const {
    std::call_once(data_->costed, [&] { data_->merging_cost = cost_of_merging(faces(), tiles()); });
    return data_->merging_cost;
}

std::size_t TileMap::bytes_beyond(const TileMap& other) const {
    if (data_ == other.data_) return 0;
    std::size_t bytes = data_->palette == other.data_->palette ? 0 : faces().size() * sizeof(TileFace);
    for (const PlacedTiles::Band& band : tiles().bands()) {
        bytes += sizeof(band) + sizeof(Box);
        if (!other.tiles().place_of(band)) bytes += band.tiles->size() * sizeof(PlacedTile);
    }
    return bytes;
}

bool TileMap::operator==(const TileMap& other) const {
    if (data_ == other.data_) return true;
    return tiles() == other.tiles() && (data_->palette == other.data_->palette || faces() == other.faces());
}

}  // namespace apsis

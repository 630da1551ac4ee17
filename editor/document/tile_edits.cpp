#include "editor/document/tile_edits.h"

#include <algorithm>
#include <map>
#include <set>

#include "core/base/limits.h"
#include "core/level/art/art_names.h"
#include "core/level/art/cell_chance.h"
#include "editor/document/edits.h"

namespace apsis {
namespace {

/// A terrain's colour only stands in for its pictures, and differs from one look to the next.
const std::string& terrain_or_color(const TileFace& face) {
    const bool is_terrain = face.image.empty() && !face.region && !face.tile_set.empty() && face.tile_set != no_art;
    return is_terrain ? face.tile_set : face.color;
}

/// A layer's palette, in which the faces of stamps are looked up and added.
class GrowingPalette {
public:
    GrowingPalette(const Tiles& tiles, const Settings& settings)
        : faces(tiles.map.faces()), sheet_(settings.resolve(tiles.image)) {
        for (std::size_t i = 0; i < faces.size(); ++i) {
            const TileFace& face = faces[i];
            const bool is_of_sheet = face.image.empty() && face.region;
            places_.emplace(key_of(is_of_sheet ? sheet_ : settings.resolve(face.image), face), static_cast<int>(i));
        }
    }

    /// Adds the face if it is not there. One that is the same in all comes before one that is only the same tile.
    int place_of(TileFace face) {
        const Key key = key_of(face.image, face);
        const auto [first, last] = places_.equal_range(key);
        std::optional<int> same_tile;
        for (auto entry = first; entry != last; ++entry) {
            const TileFace& held = faces[entry->second];
            face.image = held.image;
            if (held == face) return entry->second;
            if (!same_tile && is_same_tile(held, face)) same_tile = entry->second;
        }
        if (same_tile) return *same_tile;
        if (face.region && face.image == sheet_) face.image.clear();
        faces.push_back(std::move(face));
        return places_.emplace(key, static_cast<int>(faces.size()) - 1)->second;
    }

    std::vector<int> places_of(const std::vector<TileFace>& wanted) {
        std::vector<int> places;
        places.reserve(wanted.size());
        for (const TileFace& face : wanted) places.push_back(place_of(face));
        return places;
    }

    std::vector<TileFace> faces;

private:
    using Key = std::tuple<double, double, std::string, std::string>;

    static Key key_of(std::string absolute_image, const TileFace& face) {
        const Vec2 corner = face.region.value_or(Rect{}).corner;
        return {corner.x, corner.y, std::move(absolute_image), terrain_or_color(face)};
    }

    std::string sheet_;
    std::multimap<Key, int> places_;
};

Flips turned_flips(Flips flips, TileTurn turn) {
    switch (turn) {
        case TileTurn::flip_across: return {!flips.x, flips.y, flips.swapped};
        case TileTurn::flip_down: return {flips.x, !flips.y, flips.swapped};
        case TileTurn::clockwise: return flips.turned_clockwise();
        case TileTurn::anticlockwise: break;
    }
    return flips.turned_clockwise().turned_clockwise().turned_clockwise();
}

}  // namespace

Cell turned(Cell cell, Cell size, TileTurn turn) {
    const Cell from_far_corner = size - Cell{1, 1} - cell;
    switch (turn) {
        case TileTurn::flip_across: return {cell.row, from_far_corner.column};
        case TileTurn::flip_down: return {from_far_corner.row, cell.column};
        case TileTurn::clockwise: return {cell.column, from_far_corner.row};
        case TileTurn::anticlockwise: break;
    }
    return {from_far_corner.column, cell.row};
}

Cell turned_size(Cell size, TileTurn turn) {
    const bool is_flip = turn == TileTurn::flip_across || turn == TileTurn::flip_down;
    return is_flip ? size : Cell{size.column, size.row};
}

TileStamp turned(const TileStamp& stamp, TileTurn turn) {
    std::vector<PlacedTile> tiles = stamp.map.tiles().list();
    for (PlacedTile& tile : tiles) {
        tile.cell = turned(tile.cell, stamp.size, turn);
        // A terrain's picture is chosen by its new neighbours. Its collision may still have a way up.
        const TileFace& face = stamp.map.faces()[tile.face];
        const bool has_a_way_up = face.tile_set.empty() || !face.is_block() || !face.collision.empty();
        if (has_a_way_up) tile.flips = turned_flips(tile.flips, turn);
    }
    return {TileMap(stamp.map.faces(), std::move(tiles)), turned_size(stamp.size, turn)};
}

bool is_same_tile(const TileFace& a, const TileFace& b) {
    return std::tie(a.region, a.size, a.offset, a.image) == std::tie(b.region, b.size, b.offset, b.image) &&
           terrain_or_color(a) == terrain_or_color(b);
}

TileBrush::TileBrush(const Tiles& tiles, const Settings& settings, const TileStamp& stamp, Cell anchor,
                     std::optional<std::uint64_t> seed)
    : size_(stamp.size), anchor_(anchor), seed_(seed) {
    GrowingPalette palette(tiles, settings);
    const std::vector<int> places = palette.places_of(stamp.map.faces());
    std::vector<PlacedTile> pattern = stamp.map.tiles().list();
    for (PlacedTile& tile : pattern) tile.face = places[tile.face];
    pattern_ = TileMap(std::move(palette.faces), std::move(pattern));
    if (seed) choices_ = cells_of(pattern_);
}

std::span<const PlacedTile> TileBrush::tiles_for(Cell cell) const {
    if (seed_ && !choices_.empty()) {
        const double place = cell_roll(*seed_, cell) * static_cast<double>(choices_.size());
        return pattern_.at(choices_[static_cast<std::size_t>(place)]);
    }
    const auto wrapped = [](int n, int size) { return (n % size + size) % size; };
    const Cell from_anchor = cell - anchor_;
    return pattern_.at({wrapped(from_anchor.row, size_.row), wrapped(from_anchor.column, size_.column)});
}

std::optional<TileMap> TileBrush::painted(const TileMap& map, const CellSet& cells) const {
    const bool erases = pattern_.tiles().empty();
    if (erases) return map.replaced(cells, {});
    CellSet covered;
    std::vector<PlacedTile> placed;
    covered.reserve(cells.size());
    placed.reserve(cells.size());
    for (const Cell cell : cells) {
        const std::span<const PlacedTile> stack = tiles_for(cell);
        if (stack.empty() || !is_within_limit(cell)) continue;
        covered.push_back(cell);
        for (const PlacedTile& tile : stack) placed.push_back({cell, tile.face, tile.flips});
        if (placed.size() > limits::tiles_in_layer) return std::nullopt;
    }
    if (covered.empty()) return map;
    if (pattern_.faces().size() > limits::faces_in_layer) return std::nullopt;
    const bool lacks_faces = map.faces().size() < pattern_.faces().size();
    TileMap result = (lacks_faces ? map.with_faces(pattern_.faces()) : map).replaced(covered, placed);
    if (result.tiles().size() > limits::tiles_in_layer) return std::nullopt;
    return result;
}

void set_tile_map(Level& level, const EntityKey& layer, const TileMap& map) {
    change_entity(level, layer, [&](Entity& entity) {
        if (auto* tiles = entity.as<Tiles>()) tiles->map = map;
    });
}

TileMap tiles_in(const Tiles& tiles, const Settings& settings, const CellSet& cells) {
    std::vector<TileFace> faces;
    std::map<int, int> places;
    std::vector<PlacedTile> taken;
    for (const Cell cell : cells) {
        for (const PlacedTile& tile : tiles.map.at(cell)) {
            const auto [place, is_new] = places.try_emplace(tile.face, static_cast<int>(faces.size()));
            if (is_new) faces.push_back(face_for_stamp(tiles, settings, tiles.map.faces()[tile.face]));
            taken.push_back({cell, place->second, tile.flips});
        }
    }
    return {std::move(faces), std::move(taken)};
}

TileStamp stamp_of(const Tiles& tiles, const Settings& settings, const CellSet& cells) {
    if (cells.empty()) return {};
    const CellBox box = CellBox::around(cells);
    const TileMap held = tiles_in(tiles, settings, cells);
    std::vector<PlacedTile> moved = held.tiles().list();
    for (PlacedTile& tile : moved) tile.cell = tile.cell - box.first;
    return {TileMap(held.faces(), std::move(moved)), box.size()};
}

TileFace sheet_face(const Tiles& tiles, const Settings& settings, Cell cell) {
    const Vec2 corner = Vec2{1, 1} * tiles.margin + scaled(cell.corner(), tiles.tile + Vec2{1, 1} * tiles.spacing);
    return {.image = settings.resolve(tiles.image), .region = Rect{corner, tiles.tile}};
}

Cell sheet_size(const Tiles& tiles, Vec2 picture) {
    const auto count = [&](double whole, double tile) {
        const double fitting = (whole - tiles.margin + tiles.spacing) / std::max(tile + tiles.spacing, 1.0);
        return static_cast<int>(std::clamp<double>(fitting, 0, limits::image_side));
    };
    return {count(picture.y, tiles.tile.y), count(picture.x, tiles.tile.x)};
}

TileFace face_for_stamp(const Tiles& tiles, const Settings& settings, TileFace face) {
    face.image = settings.resolve(tiles.image_of(face));
    return face;
}

std::vector<TileFace> faces_in(const Tiles& tiles, const Settings& settings, std::vector<TileFace> faces) {
    GrowingPalette palette(tiles, settings);
    for (TileFace& face : faces) {
        const int place = palette.place_of(face);
        face = face_for_stamp(tiles, settings, palette.faces[place]);
    }
    return faces;
}

void change_faces(Tiles& tiles, const Settings& settings, TileStamp& stamp,
                  const std::function<void(TileFace&)>& change) {
    GrowingPalette palette(tiles, settings);
    const std::vector<int> places = palette.places_of(stamp.map.faces());
    // Two of a stamp's faces may be one of the layer's.
    for (const int place : std::set<int>(places.begin(), places.end())) change(palette.faces[place]);
    std::vector<TileFace> changed;
    changed.reserve(places.size());
    for (const int place : places) changed.push_back(face_for_stamp(tiles, settings, palette.faces[place]));
    stamp.map = stamp.map.with_faces(std::move(changed));
    if (palette.faces.size() <= limits::faces_in_layer) tiles.map = tiles.map.with_faces(std::move(palette.faces));
}

}  // namespace apsis

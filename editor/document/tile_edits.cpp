#include "editor/document/tile_edits.h"

#include <algorithm>
#include <set>
#include "core/base/limits.h"

namespace apsis {
namespace {

TileFace as_held_by(const Tiles& tiles, const Settings& settings, TileFace face) {
    if (face.region && face.image == settings.resolve(tiles.image)) face.image.clear();
    for (const TileFace& held : tiles.map.faces()) {
        if (held.region == face.region && settings.resolve(held.image) == face.image) face.image = held.image;
    }
    return face;
}

bool looks_alike(const TileFace& a, const TileFace& b) {
    return std::tie(a.image, a.region, a.size, a.offset, a.color) ==
           std::tie(b.image, b.region, b.size, b.offset, b.color);
}

/// Adds the face if it is not there. One that is the same in all comes before one that only looks the same.
int place_among(std::vector<TileFace>& faces, const TileFace& face) {
    auto found = std::ranges::find(faces, face);
    if (found == faces.end())
        found = std::ranges::find_if(faces, [&](const TileFace& other) { return looks_alike(other, face); });
    if (found == faces.end()) found = faces.insert(found, face);
    return static_cast<int>(found - faces.begin());
}

bool holds_the_same(std::span<const PlacedTile> a, std::span<const PlacedTile> b) {
    return std::ranges::equal(a, b, {}, &PlacedTile::face, &PlacedTile::face);
}

}  // namespace

TileStamp TileStamp::mirrored(bool across) const {
    TileStamp stamp = *this;
    for (auto& [cell, face, flips] : stamp.parts) {
        cell = across ? Cell{cell.row, size.column - 1 - cell.column} : Cell{size.row - 1 - cell.row, cell.column};
        bool& flip = across ? flips.x : flips.y;
        flip = !flip;
    }
    return stamp;
}

TileStamp TileStamp::turned_clockwise() const {
    TileStamp stamp{parts, {size.column, size.row}};
    for (auto& [cell, face, flips] : stamp.parts) {
        cell = {cell.column, size.row - 1 - cell.row};
        flips = flips.turned_clockwise();
    }
    return stamp;
}

std::vector<Cell> cells_between(Cell a, Cell b) {
    std::vector<Cell> cells;
    if ((std::abs(a.row - b.row) + 1.0) * (std::abs(a.column - b.column) + 1.0) > limits::tiles_in_layer) return cells;
    for (int row = std::min(a.row, b.row); row <= std::max(a.row, b.row); ++row) {
        for (int column = std::min(a.column, b.column); column <= std::max(a.column, b.column); ++column)
            cells.push_back({row, column});
    }
    return cells;
}

std::vector<Cell> cells_like(const TileMap& map, Cell start, Cell first, Cell last) {
    const Box area{first.corner(), last.corner()};
    std::vector<Cell> cells{start};
    std::set<Cell> seen{start};
    for (std::size_t i = 0; i < cells.size(); ++i) {
        if (cells.size() > limits::tiles_in_layer) return {};
        for (const Cell way : {Cell{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
            const Cell next = cells[i] + way;
            if (!area.contains(next.corner()) || !holds_the_same(map.at(next), map.at(start))) continue;
            const bool is_new = seen.insert(next).second;
            if (is_new) cells.push_back(next);
        }
    }
    return cells;
}

void paint_tiles(Tiles& tiles, const Settings& settings, std::vector<Cell> cells, const TileStamp& stamp, Cell anchor) {
    std::vector<TileFace> faces = tiles.map.faces();
    std::multimap<Cell, PlacedTile> pattern;
    for (const auto& [cell, face, flips] : stamp.parts)
        pattern.emplace(cell, PlacedTile{{}, place_among(faces, as_held_by(tiles, settings, face)), flips});
    const auto wrapped = [](int n, int size) { return (n % size + size) % size; };
    std::ranges::sort(cells);
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());

    std::vector<PlacedTile> placed;
    auto old = tiles.map.tiles().begin();
    const auto end = tiles.map.tiles().end();
    for (const Cell cell : cells) {
        const auto [first, last] = pattern.equal_range(
            {wrapped(cell.row - anchor.row, stamp.size.row), wrapped(cell.column - anchor.column, stamp.size.column)});
        const bool is_hole_in_stamp = first == last && !pattern.empty();
        const bool is_past_limit = cell_at(cell.corner()) != cell;
        if (is_hole_in_stamp || is_past_limit) continue;
        // The old tiles before this cell are kept, and those in it are dropped.
        for (; old != end && old->cell <= cell; ++old) {
            if (old->cell != cell) placed.push_back(*old);
        }
        for (auto part = first; part != last; ++part) placed.push_back({cell, part->second.face, part->second.flips});
    }
    placed.insert(placed.end(), old, end);
    if (placed != tiles.map.tiles() && placed.size() <= limits::tiles_in_layer &&
        faces.size() <= limits::faces_in_layer)
        tiles.map = TileMap(std::move(faces), std::move(placed));
}

TileStamp stamp_of(const Tiles& tiles, const Settings& settings, Cell a, Cell b) {
    TileStamp stamp{{}, {std::abs(a.row - b.row) + 1, std::abs(a.column - b.column) + 1}};
    for (const Cell cell : cells_between(a, b)) {
        for (const PlacedTile& tile : tiles.map.at(cell)) {
            TileFace face = tiles.map.faces()[tile.face];
            face.image = settings.resolve(tiles.image_of(face));
            stamp.parts.push_back(
                {{cell.row - std::min(a.row, b.row), cell.column - std::min(a.column, b.column)}, face, tile.flips});
        }
    }
    return stamp;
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

TileFace face_in(const Tiles& tiles, const Settings& settings, const TileFace& face) {
    std::vector<TileFace> faces = tiles.map.faces();
    const int place = place_among(faces, as_held_by(tiles, settings, face));
    return faces[place];
}

std::vector<TileFace> faces_in(const Tiles& tiles, const Settings& settings, const TileStamp& stamp) {
    std::vector<TileFace> faces = tiles.map.faces();
    std::vector<TileFace> found;
    for (const TileStamp::Part& part : stamp.parts) {
        const int place = place_among(faces, as_held_by(tiles, settings, part.face));
        found.push_back(faces[place]);
    }
    return found;
}

void change_faces(Tiles& tiles, const Settings& settings, TileStamp& stamp,
                  const std::function<void(TileFace&)>& change) {
    std::vector<TileFace> faces = tiles.map.faces();
    std::vector<int> places;
    places.reserve(stamp.parts.size());
    for (const TileStamp::Part& part : stamp.parts)
        places.push_back(place_among(faces, as_held_by(tiles, settings, part.face)));
    // A stamp may hold one face many times.
    for (const int place : std::set<int>(places.begin(), places.end())) change(faces[place]);
    for (std::size_t i = 0; i < places.size(); ++i) {
        TileFace& in_stamp = stamp.parts[i].face;
        const std::string absolute_image = in_stamp.image;
        in_stamp = faces[places[i]];
        in_stamp.image = absolute_image;
    }
    if (faces.size() <= limits::faces_in_layer) tiles.map = TileMap(std::move(faces), tiles.map.tiles());
}

}  // namespace apsis

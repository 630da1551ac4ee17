#pragma once

#include "editor/document/cell_sets.h"
#include "tests/editor/desk.h"

/// Tile layers as rows of letters: "a" is the first face, "b" the second, and a dot is an empty cell.
namespace apsis::test {

inline Entity lettered_layer(const std::string& id, const Names& rows) {
    std::vector<PlacedTile> tiles;
    for (int row = 0; row < std::ssize(rows); ++row) {
        for (int column = 0; column < std::ssize(rows[row]); ++column) {
            if (rows[row][column] != '.') tiles.push_back({{row, column}, rows[row][column] - 'a'});
        }
    }
    const std::vector<TileFace> faces{{.color = "#aa0000"}, {.color = "#bb0000"}, {.color = "#cc0000"}};
    return {id, Tiles{.solid = true, .map = TileMap(faces, tiles)}};
}

inline TileMap map_of_layer(const Desk& desk, const std::string& id = "t") {
    return desk.entity(id).as<Tiles>()->map;
}

/// From the layer's corner to its last tile, with a slash between rows.
inline std::string letters_of(const Desk& desk, const std::string& id = "t") {
    const TileMap map = map_of_layer(desk, id);
    std::string text;
    if (map.tiles().empty()) return text;
    const Cell last = CellBox::around(cells_of(map)).last;
    for (const Cell cell : cells_in({{}, last})) {
        if (cell.column == 0 && cell.row > 0) text += '/';
        text += map.at(cell).empty() ? '.' : static_cast<char>('a' + map.at(cell).back().face);
    }
    return text;
}

/// In a layer that lies at the origin.
inline Vec2 middle_of_cell(int row, int column) {
    return {column * 32.0 + 16, row * 32.0 + 16};
}

}  // namespace apsis::test

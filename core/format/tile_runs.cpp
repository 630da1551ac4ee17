#include "core/format/tile_runs.h"

#include <fmt/core.h>

#include <cstdlib>

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/format/reading.h"

namespace apsis {
namespace {

/// A tile's number is its face's, and this many times the sum of its flips' bits.
constexpr int flip_unit = 65'536;
constexpr int flip_x_bit = 1;
constexpr int flip_y_bit = 2;
constexpr int swap_bit = 4;
constexpr int all_flip_bits = flip_x_bit | flip_y_bit | swap_bit;

/// The column and the row come before it.
constexpr std::size_t first_tile_in_run = 2;

PlacedTile read_tile(const Json& json, Cell cell, std::size_t faces) {
    const int number = as_integer(json);
    const auto [bits, face] = std::div(number, flip_unit);
    if (number < 0 || bits > all_flip_bits || static_cast<std::size_t>(face) >= faces)
        must_be(json, "the place of one of the " + counted(faces, "face") + ", with any flips");
    return {cell, face, {(bits & flip_x_bit) != 0, (bits & flip_y_bit) != 0, (bits & swap_bit) != 0}};
}

int number_of(const PlacedTile& tile) {
    const int bits =
        (tile.flips.x ? flip_x_bit : 0) | (tile.flips.y ? flip_y_bit : 0) | (tile.flips.swapped ? swap_bit : 0);
    return tile.face + flip_unit * bits;
}

void read_run(const Json& run, std::size_t faces, std::vector<PlacedTile>& tiles) {
    const std::size_t size = element_count(run);
    if (size <= first_tile_in_run) must_be(run, "a column, a row and at least one tile");
    if (tiles.size() + size - first_tile_in_run > limits::tiles_in_layer)
        throw BadValue(run, "more tiles than the limit of 400,000 a layer.");
    Cell cell{.row = as_integer(element_at(run, 1)), .column = as_integer(element_at(run, 0))};
    for (std::size_t i = first_tile_in_run; i < size; ++i) {
        if (cell_at(cell.corner()) != cell) throw BadValue(run, "a cell is past the limit of ±1,000,000.");
        tiles.push_back(read_tile(element_at(run, i), cell, faces));
        ++cell.column;
    }
}

}  // namespace

std::vector<PlacedTile> read_tile_runs(const Json& runs, std::size_t faces) {
    std::vector<PlacedTile> tiles;
    for_each_element(runs, [&](const Json& run) { read_run(run, faces, tiles); });
    return tiles;
}

std::string write_tile_runs(const TileMap& map) {
    std::string text = "[";
    std::optional<Cell> next_in_run;
    for (const PlacedTile& tile : map.tiles()) {
        if (next_in_run != tile.cell) {
            if (next_in_run) text += "],";
            text += fmt::format("\n      [{}, {}", tile.cell.column, tile.cell.row);
        }
        text += ", " + std::to_string(number_of(tile));
        next_in_run = tile.cell + Cell{.row = 0, .column = 1};
    }
    if (next_in_run) text += ']';
    return text + ']';
}

}  // namespace apsis

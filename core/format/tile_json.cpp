#include "core/format/tile_json.h"

#include <fmt/core.h>
#include <cstdlib>
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/format/field_json.h"

namespace apsis {
namespace {

/// A tile's number is its face's, and this many times its flips as three bits.
constexpr int flip_unit = 65'536;

void read_tile_run(const Json& json, std::size_t faces, std::vector<PlacedTile>& tiles) {
    const std::vector<Json>& run = as_array(json);
    if (run.size() < 3) must_be(json, "a column, a row and at least one tile");
    if (tiles.size() + run.size() - 2 > limits::tiles_in_layer)
        throw BadValue(json, "more tiles than the limit of 400,000 a layer.");
    Cell cell{as_integer(run[1]), as_integer(run[0])};
    for (const Json& number : std::span(run).subspan(2)) {
        if (cell_at(cell.corner()) != cell) throw BadValue(json, "a cell is past the limit of ±1,000,000.");
        const auto [flips, face] = std::div(as_integer(number), flip_unit);
        if (number.number < 0 || flips > 7 || static_cast<std::size_t>(face) >= faces)
            must_be(number, "the place of one of the " + counted(faces, "face") + ", with any flips");
        tiles.push_back({cell, face, {flips % 2 == 1, flips / 2 % 2 == 1, flips >= 4}});
        ++cell.column;
    }
}

}  // namespace

TileMap read_tile_map(const Json& json) {
    std::vector<TileFace> faces;
    std::vector<PlacedTile> tiles;
    for (const Json& member : as_object(json)) {
        if (member.key != "faces" && member.key != "cells")
            throw BadValue(member, R"(it holds only "faces" and "cells", not )" + in_quotes(member.key) + ".");
    }
    if (const Json* list = json.find("faces")) {
        if (as_array(*list).size() > limits::faces_in_layer)
            throw BadValue(*list, "more faces than the limit of 16,384 a layer.");
        for_each_element(*list, [&](const Json& face) { faces.push_back(read_fields(face, face_fields())); });
    }
    if (const Json* runs = json.find("cells"))
        for_each_element(*runs, [&](const Json& run) { read_tile_run(run, faces.size(), tiles); });
    return {std::move(faces), std::move(tiles)};
}

std::string write_tile_map(const TileMap& map) {
    std::vector<std::string> runs;
    std::optional<Cell> next;
    for (const auto& [cell, face, flips] : map.tiles()) {
        if (next != cell) runs.push_back(fmt::format("[{}, {}", cell.column, cell.row));
        runs.back() +=
            ", " + std::to_string(face + flip_unit * ((flips.x ? 1 : 0) + (flips.y ? 2 : 0) + (flips.swapped ? 4 : 0)));
        next = cell + Cell{0, 1};
    }
    // A run to a line, so that edits to different rows merge.
    std::string cells;
    for (const std::string& run : runs) cells += (cells.empty() ? "\n      " : ",\n      ") + run + "]";
    return JsonObject()
        .add("faces", json_line(map.faces(), [](const TileFace& face) { return write_fields(face_fields(), face); }))
        .add("cells", "[" + cells + "]")
        .line();
}

}  // namespace apsis

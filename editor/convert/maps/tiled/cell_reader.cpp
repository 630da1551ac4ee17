#include "editor/convert/maps/tiled/cell_reader.h"

#include <fmt/core.h>
#include <algorithm>
#include <cstdlib>
#include "core/base/limits.h"
#include "core/base/text.h"
#include "editor/convert/maps/tiled/live_terrain.h"
#include "editor/convert/maps/tiled/tile_data.h"
#include "editor/convert/maps/tiled/tiled_parts.h"

namespace apsis {
namespace {

/// So that two of them can be multiplied, before the true limit is named.
constexpr std::int64_t most_declared_cells = 2'000'000'000;
/// A few milliseconds of work.
constexpr int cells_between_reports = 65'536;
/// What a face costs besides its shapes and its text. See `TiledReading::spend`.
constexpr std::size_t values_in_face = 25;

/// The tile as Tiled draws it in a cell. Tiled swaps the axes of a size in px and we those of a size in cells, so where
/// cells are not square, a swapped tile needs a face of its own.
TileFace face_in_cell(const FoundTile& found, Vec2 cell, bool is_swapped) {
    const auto turned = [&](Vec2 size) { return is_swapped ? Vec2{size.y, size.x} : size; };
    TileFace face = found.tile->face;
    const Vec2 box = found.tileset->fits_grid() ? cell : face.size;
    const Vec2 scale = found.tileset->scale_in(*found.tile, box);
    const Vec2 drawn = scale == in_units_of(box, face.size) ? box : scaled(face.size, scale);
    const Vec2 spare = turned(box - drawn) / 2;
    face.size = turned(in_units_of(turned(drawn), cell));
    face.offset = in_units_of(scaled(face.offset, scale) + Vec2{spare.x, -spare.y}, cell);
    return face;
}

bool holds_no_cells(Node data) {
    return data.is_text() ? trimmed(data.text()).empty() : data.size() == 0;
}

}  // namespace

void TiledCellReader::read(ForeignLayer& layer, Node node, const WorkProgress& progress) {
    layer.has_cells = true;
    faces_.clear();
    members_.clear();
    std::vector<Node> chunks = node["chunks"].items();
    if (chunks.empty() && !(is_infinite_ && holds_no_cells(node["data"]))) chunks = {node};
    for (std::size_t i = 0; i < chunks.size(); ++i) add_chunk(layer, node, chunks[i], progress.part(i, chunks.size()));
    make_terrain_live(reading_.game, layer, members_, auto_tiles_);
}

void TiledCellReader::add_chunk(ForeignLayer& layer, Node node, Node chunk, const WorkProgress& progress) {
    const std::int64_t columns = chunk["width"].whole(0, most_declared_cells);
    const std::int64_t rows = chunk["height"].whole(0, most_declared_cells);
    constexpr std::int64_t side = ForeignMap::most_cells_a_side;
    const auto count = static_cast<std::size_t>(columns * rows);
    if (count > ForeignMap::most_cells || std::max(columns, rows) > side)
        throw Refusal(fmt::format("it declares {} × {} cells, past the limit of 16,777,216 a layer and 500,000 a side.",
                                  columns, rows));
    cells_ += count;
    if (cells_ > 4 * ForeignMap::most_cells)
        throw Refusal("the layers declare more than the limit of 67,108,864 cells in all.");
    reading_.count_cells(count);
    const auto start = [&](std::string_view key, std::string_view key_if_infinite) {
        return static_cast<int>(chunk[chunk[key_if_infinite] ? key_if_infinite : key].whole(-side, side));
    };
    const Cell first{start("y", "starty"), start("x", "startx")};
    const std::vector<std::uint32_t> gids = decode_gids(chunk["data"], lower_case(trimmed(node["encoding"].text())),
                                                        lower_case(trimmed(node["compression"].text())), count);
    for (int i = 0; i < std::ssize(gids); ++i) {
        if (i % cells_between_reports == 0) progress.reach(i, gids.size());
        if ((gids[i] & gid_bits::number) == 0) continue;
        reading_.game.count_tile();
        const auto [row, column] = std::div(i, static_cast<int>(columns));
        layer.tiles.push_back({first + Cell{row, column}, face_for(layer, gids[i]), flips_of(gids[i])});
    }
}

int TiledCellReader::face_for(ForeignLayer& layer, std::uint32_t gid) {
    const std::uint32_t key = gid & (gid_bits::number | gid_bits::swapped);
    if (const auto known = faces_.find(key); known != faces_.end()) return known->second;
    const FoundTile found = tilesets_.find(gid);
    TileFace face = face_in_cell(found, layer.cell, flips_of(gid).swapped);
    const auto other_way = faces_.find(key ^ gid_bits::swapped);
    const bool can_share = other_way != faces_.end() && layer.faces[other_way->second] == face;
    const int place = can_share ? other_way->second : add_face(layer, found, std::move(face));
    faces_[key] = place;
    return place;
}

int TiledCellReader::add_face(ForeignLayer& layer, const FoundTile& found, TileFace face) {
    if (layer.faces.size() == limits::faces_in_layer)
        throw Refusal("it uses more different tiles than the limit of 16,384 a layer.");
    reading_.spend(values_in_face);
    reading_.spend_on(face.image);
    for (const Points& ring : face.collision) reading_.spend(ring.size());
    if (layer.sheet.image.empty()) layer.sheet = found.tileset->sheet();
    layer.faces.push_back(std::move(face));
    layer.sources.push_back(found.tileset->source_of(*found.tile));
    members_.push_back(found.member);
    return static_cast<int>(layer.faces.size()) - 1;
}

}  // namespace apsis

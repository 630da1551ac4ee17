#include "editor/convert/maps/trip/tiled_cells.h"

#include <map>

namespace apsis {
namespace {

/// In cells. It is Tiled's own, so that its save has the same chunks.
constexpr int tiled_chunk_side = 16;

/// A rectangle of cells.
class GidBlock {
public:
    GidBlock(Cell first, Cell size, ReturnLimits& limits) : first_(first), size_(size) {
        const std::size_t count = static_cast<std::size_t>(size.row) * size.column;
        limits.add_cells(count);
        gids_.resize(count);
    }

    void set(Cell cell, std::uint32_t gid) {
        const Cell own{cell.row - first_.row, cell.column - first_.column};
        const bool is_inside = own.row >= 0 && own.row < size_.row && own.column >= 0 && own.column < size_.column;
        if (is_inside) gids_[static_cast<std::size_t>(own.row) * size_.column + own.column] = gid;
    }

    /// With a line for each row.
    std::string data() const {
        std::string text = "[";
        for (std::size_t i = 0; i < gids_.size(); ++i) {
            if (i > 0) text += ',';
            if (i % size_.column == 0) text += '\n';
            text += std::to_string(gids_[i]);
        }
        return text + "]";
    }

    std::string chunk() const {
        return JsonObject()
            .add("x", std::to_string(first_.column))
            .add("y", std::to_string(first_.row))
            .add("width", std::to_string(size_.column))
            .add("height", std::to_string(size_.row))
            .add("data", data())
            .line();
    }

private:
    Cell first_;
    Cell size_;
    std::vector<std::uint32_t> gids_;
};

std::string chunks_text(const LayerGids& tiles, ReturnLimits& limits) {
    std::map<Cell, GidBlock> chunks;
    for (std::size_t i = 0; i < tiles.cells.size(); ++i) {
        const Cell chunk = cell_at(tiles.cells[i].corner() / tiled_chunk_side);
        const Cell first{chunk.row * tiled_chunk_side, chunk.column * tiled_chunk_side};
        GidBlock& block =
            chunks.try_emplace(first, first, Cell{tiled_chunk_side, tiled_chunk_side}, limits).first->second;
        block.set(tiles.cells[i], tiles.gids[i]);
    }
    return json_line(chunks, [](const auto& entry) { return entry.second.chunk(); });
}

}  // namespace

void add_layer_cells(JsonObject& layer, const LayerGids& tiles, const MapGrid& grid, ReturnLimits& limits) {
    limits.add_tiles(tiles.gids);
    if (grid.is_infinite) {
        layer.add("startx", "0").add("starty", "0").add("chunks", chunks_text(tiles, limits));
        return;
    }
    GidBlock whole({}, grid.size, limits);
    for (std::size_t i = 0; i < tiles.cells.size(); ++i) whole.set(tiles.cells[i], tiles.gids[i]);
    layer.add("data", whole.data());
}

}  // namespace apsis

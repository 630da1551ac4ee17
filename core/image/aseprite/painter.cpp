#include "core/image/aseprite/painter.h"

#include <algorithm>
#include <tuple>

#include "core/image/inflation.h"
#include "core/picture/byte_cursor.h"

namespace apsis::aseprite {
namespace {

constexpr Color no_color{0, 0, 0, 0};

bool is_whole_grid(const Grid& grid) {
    if (!grid.is_packed) return true;
    Inflation inflation;
    inflation.feed(grid.data);
    const std::size_t unpacked = inflation.skip(grid.bytes());
    return unpacked == grid.bytes() && !inflation.is_damaged();
}

std::optional<std::string> unpacked_grid(const Grid& grid) {
    if (!grid.is_packed) return std::string(grid.data);
    std::string bytes(grid.bytes(), '\0');
    Inflation inflation;
    inflation.feed(grid.data);
    const std::size_t unpacked = inflation.read({reinterpret_cast<std::uint8_t*>(bytes.data()), bytes.size()});
    if (unpacked != bytes.size() || inflation.is_damaged()) return std::nullopt;
    return bytes;
}

ByteCursor cell_of(const Grid& grid, std::string_view unpacked, int column, int row) {
    const std::size_t index = static_cast<std::size_t>(row) * grid.columns + column;
    return {unpacked.substr(index * grid.bytes_in_cell, grid.bytes_in_cell), ByteCursor::Order::little_endian};
}

/// Where on the canvas something lies, and how it is laid there.
struct Laying {
    int x = 0;
    int y = 0;
    std::int64_t width = 0;
    std::int64_t height = 0;
    Blend blend = Blend::normal;
    double opacity = 1;
};

/// `color_at` is given columns and rows from the corner of what is laid.
void lay(Image& canvas, const Laying& laying, auto color_at) {
    const auto right = static_cast<int>(std::min<std::int64_t>(laying.x + laying.width, canvas.width));
    const auto bottom = static_cast<int>(std::min<std::int64_t>(laying.y + laying.height, canvas.height));
    for (int y = std::max(laying.y, 0); y < bottom; ++y) {
        for (int x = std::max(laying.x, 0); x < right; ++x) {
            std::uint8_t* pixel = canvas.pixel(x, y);
            const Color color = blended({pixel[0], pixel[1], pixel[2], pixel[3]}, color_at(x - laying.x, y - laying.y),
                                        laying.blend, laying.opacity);
            pixel[0] = color.r;
            pixel[1] = color.g;
            pixel[2] = color.b;
            pixel[3] = color.a;
        }
    }
}

class FramePainter {
public:
    FramePainter(const Drawing& drawing, const Frame& frame) : drawing_(drawing), frame_(frame) {}

    /// What is drawn into a composed group, or into none.
    std::optional<Image> paint_group(int group) const {
        Image canvas(drawing_.width, drawing_.height);
        for (const int index : back_to_front(group)) {
            const Layer& layer = drawing_.layers[index];
            const bool is_painted =
                layer.is_group ? lay_group(canvas, index) : lay_cel(canvas, layer, frame_.cels.at(index));
            if (!is_painted) return std::nullopt;
        }
        return canvas;
    }

private:
    std::vector<int> back_to_front(int group) const {
        std::vector<int> layers = drawing_.composed_groups;
        for (const auto& [index, cel] : frame_.cels) layers.push_back(index);
        std::erase_if(layers, [&](int index) { return drawing_.layers[index].group != group; });
        std::ranges::sort(layers, {}, [&](int index) {
            const Layer& layer = drawing_.layers[index];
            const int z_index = layer.is_group ? 0 : frame_.cels.at(index).z_index;
            return std::tuple(!layer.is_background, index + z_index, z_index);
        });
        return layers;
    }

    Color pixel_color(const Grid& grid, std::string_view unpacked, int column, int row, const Layer& layer) const {
        const std::size_t index = static_cast<std::size_t>(row) * grid.columns + column;
        const auto* pixel = reinterpret_cast<const std::uint8_t*>(unpacked.data()) + index * grid.bytes_in_cell;
        if (grid.bytes_in_cell == 4) return {pixel[0], pixel[1], pixel[2], pixel[3]};
        if (grid.bytes_in_cell == 2) return {pixel[0], pixel[0], pixel[0], pixel[1]};
        return *pixel == drawing_.clear_index && !layer.is_background ? no_color : frame_.palette[*pixel];
    }

    // Each of these returns whether the pixels were whole.

    bool lay_group(Image& canvas, int index) const {
        const std::optional<Image> group = paint_group(index);
        if (!group) return false;
        const Layer& layer = drawing_.layers[index];
        lay(canvas, {0, 0, canvas.width, canvas.height, layer.blend, layer.opacity}, [&](int x, int y) {
            const std::uint8_t* pixel = group->pixel(x, y);
            return Color{pixel[0], pixel[1], pixel[2], pixel[3]};
        });
        return true;
    }

    bool lay_cel(Image& canvas, const Layer& layer, const Cel& cel) const {
        const std::optional<std::string> cells = unpacked_grid(cel.grid);
        if (!cells) return false;
        Laying laying{cel.x, cel.y, cel.grid.columns, cel.grid.rows, layer.blend, layer.opacity * cel.opacity};
        if (!cel.tile_bits || !layer.tileset) {
            lay(canvas, laying, [&](int x, int y) { return pixel_color(cel.grid, *cells, x, y, layer); });
            return true;
        }

        const Tileset& tileset = drawing_.tilesets.at(*layer.tileset);
        const std::optional<std::string> pixels = unpacked_grid(tileset.pixels);
        if (!pixels) return false;
        const TileBits bits = *cel.tile_bits;
        const int width = tileset.pixels.columns;
        const int height = tileset.tile_height;
        const auto count = static_cast<std::uint32_t>(tileset.pixels.rows / height);
        laying.width *= width;
        laying.height *= height;
        lay(canvas, laying, [&](int x, int y) {
            const std::uint32_t tile = cell_of(cel.grid, *cells, x / width, y / height).number(cel.grid.bytes_in_cell);
            int column = (tile & bits.flip_x) != 0 ? width - 1 - x % width : x % width;
            int row = (tile & bits.flip_y) != 0 ? height - 1 - y % height : y % height;
            if ((tile & bits.swap_axes) != 0) std::swap(column, row);
            const std::uint32_t id = tile & bits.id;
            if (id >= count || column >= width || row >= height) return no_color;
            return pixel_color(tileset.pixels, *pixels, column, static_cast<int>(id) * height + row, layer);
        });
        return true;
    }

    const Drawing& drawing_;
    const Frame& frame_;
};

}  // namespace

std::optional<Image> paint_frame(const Drawing& drawing, const Frame& frame) {
    return FramePainter(drawing, frame).paint_group(Layer::no_group);
}

bool has_whole_pixels(const Drawing& drawing) {
    std::map<std::uint32_t, const Grid*> used_tilesets;
    for (const Frame& frame : drawing.frames) {
        for (const auto& [index, cel] : frame.cels) {
            if (!cel.is_linked && !is_whole_grid(cel.grid)) return false;
            const std::optional<std::uint32_t> id = drawing.layers[index].tileset;
            if (cel.tile_bits && id) used_tilesets[*id] = &drawing.tilesets.at(*id).pixels;
        }
    }
    return std::ranges::all_of(used_tilesets, [](const auto& used) { return is_whole_grid(*used.second); });
}

}  // namespace apsis::aseprite

#include "editor/convert/pictures/tile_sheets.h"

#include <algorithm>

#include "apsis/color.h"
#include "core/level/art/tile_joins.h"

namespace apsis {
namespace {

/// The sum of some colours, each as red, green, blue and opacity, with the first three premultiplied.
struct ColorSum {
    std::array<double, 4> parts{};
    double count = 0;
    double squares = 0;

    void add(const std::array<double, 4>& color) {
        for (std::size_t i = 0; i < color.size(); ++i) {
            parts[i] += color[i];
            squares += color[i] * color[i];
        }
        ++count;
    }
    std::array<double, 4> mean() const {
        return {parts[0] / count, parts[1] / count, parts[2] / count, parts[3] / count};
    }
    /// The sum of their squared distances from their mean.
    double spread() const {
        double spread = squares;
        for (const double part : parts) spread -= part * part / std::max(count, 1.0);
        return spread;
    }
};

/// Of the pixels that a box, in px, covers some of.
ColorSum colors_under(const Image& image, const Box& box) {
    ColorSum sum;
    for (int y = static_cast<int>(box.min.y); y < std::min<double>(box.max.y, image.height); ++y) {
        for (int x = static_cast<int>(box.min.x); x < std::min<double>(box.max.x, image.width); ++x) {
            const std::uint8_t* pixel = image.pixel(x, y);
            const double opacity = pixel[3] / 255.0;
            sum.add({pixel[0] * opacity, pixel[1] * opacity, pixel[2] * opacity, 1.0 * pixel[3]});
        }
    }
    return sum;
}

/// From 0 to 1: how much of the difference between the tiles' rims is told by whether the layout joins them there.
double fit_of_layout(const TileLayout& layout, const Image& sheet, double side) {
    constexpr double depth = 0.08;  // Of a tile: about an outline's width.
    const int telling = layout.form == TileSetForm::corners ? joins::corners : joins::sides;
    double all = 0;
    double left_over = 0;
    for (int i = 0; i < 8; ++i) {
        if (!(telling & 1 << i)) continue;
        const Vec2 step = joins::steps[i].corner();
        const Vec2 half{step.x == 0 ? 0.2 : depth / 2, step.y == 0 ? 0.2 : depth / 2};
        const Vec2 centre = Vec2{0.5, 0.5} + step * (0.5 - depth / 2);
        ColorSum joined;
        ColorSum open;
        ColorSum both;
        for (const JoiningTile& tile : layout.tiles_at({})) {
            constexpr double inward = -1e-6;  // So that rounding takes in none of the next tile.
            const Box rim = Box{(tile.at + centre - half) * side, (tile.at + centre + half) * side}.grown(inward);
            const std::array<double, 4> color = colors_under(sheet, rim).mean();
            (tile.joins & 1 << i ? joined : open).add(color);
            both.add(color);
        }
        all += both.spread();
        left_over += joined.spread() + open.spread();
    }
    return all > 1 ? 1 - left_over / all : 0;
}

bool is_terrain_in_template(const JoiningTile& tile, TileSetForm form, Vec2 share) {
    if (form != TileSetForm::corners && part_of_tile(0, form).contains(share)) return true;
    // A set that does not tell corners apart has terrain in each that lies between two joined sides.
    const int bits =
        form == TileSetForm::edges ? joins_in_form(tile.joins | joins::corners, TileSetForm::blob) : tile.joins;
    for (int bit = 1; bit <= joins::all; bit *= 2) {
        if ((bits & bit) && part_of_tile(bit, form).contains(share)) return true;
    }
    return false;
}

}  // namespace

const TileLayout* guess_tile_layout(const Image& sheet) {
    constexpr int smallest_tile = 4;
    double best_fit = 0.6;  // Sheets in another layout come to half of this, and those in their own to nearly 1.
    const TileLayout* best = nullptr;
    for (const TileLayout& layout : tile_layouts()) {
        const int side = sheet.width / layout.columns;
        const bool fills = side * layout.columns == sheet.width && side * layout.size().row == sheet.height;
        const double fit = fills && side >= smallest_tile ? fit_of_layout(layout, sheet, side) : 0;
        if (fit <= best_fit) continue;
        best_fit = fit;
        best = &layout;
    }
    return best;
}

Vec2 guess_tile_size(Vec2 sheet) {
    for (const double side : {32, 16, 24, 8}) {
        if (std::fmod(sheet.x, side) == 0 && std::fmod(sheet.y, side) == 0) return {side, side};
    }
    return Box{{1, 1}, {32, 32}}.nearest(sheet);
}

std::string mean_color_of(const Image& sheet) {
    const std::array<double, 4> sum = colors_under(sheet, {{}, {1.0 * sheet.width, 1.0 * sheet.height}}).parts;
    if (sum[3] == 0) return {};
    const auto part = [&](int i) { return static_cast<std::uint8_t>(std::lround(sum[i] / sum[3] * 255)); };
    return color_text({part(0), part(1), part(2)});
}

Image template_picture(const TileLayout& layout, Vec2 tile) {
    constexpr Box tile_sizes{{4, 4}, {512, 512}};
    // Neighbours differ in shade, so that each tile's edges show.
    constexpr std::array<Color, 2> terrain{rgb(0x5b8fd9), rgb(0x6ea8fe)};
    constexpr std::array<std::uint8_t, 2> opacity_of_air{24, 48};
    const Cell size = cell_at(tile_sizes.nearest(tile));
    Image image(size.column * layout.columns, size.row * layout.size().row);
    for (const JoiningTile& one : layout.tiles_at({})) {
        const Cell at = cell_at(one.at);
        const int shade = (at.row + at.column) % 2;
        for (int y = 0; y < size.row; ++y) {
            for (int x = 0; x < size.column; ++x) {
                const Vec2 share{(x + 0.5) / size.column, (y + 0.5) / size.row};
                Color color = terrain[shade];
                if (!is_terrain_in_template(one, layout.form, share)) color.a = opacity_of_air[shade];
                std::ranges::copy(std::array{color.r, color.g, color.b, color.a},
                                  image.pixel(at.column * size.column + x, at.row * size.row + y));
            }
        }
    }
    return image;
}

}  // namespace apsis

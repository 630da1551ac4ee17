#pragma once

#include <random>

#include "core/level/art/tile_chooser.h"
#include "core/level/art/tile_layouts.h"

/// Tile sets, and layers that are painted with them, in a line or two.
namespace apsis::test {

using TileSets = ByName<TileSet>;

inline const TileLayout& layout_called(std::string_view id) {
    return *std::ranges::find(tile_layouts(), id, &TileLayout::id);
}

inline TileSet set_laid_out(std::string_view layout, std::string image = "sheet.png") {
    TileSet set{.image = std::move(image), .tile = {16, 16}};
    lay_template(set, layout_called(layout), {});
    return set;
}

/// A solid layer from rows of text. `#` is the terrain `ground`, `o` is `rock`, `p` is a solid tile with a picture of
/// its own, and `.` is an unseen one that does not collide.
inline Tiles painted_layer(const Names& rows) {
    constexpr std::string_view marks = "#op.";
    std::vector<PlacedTile> tiles;
    for (int row = 0; row < std::ssize(rows); ++row) {
        for (int column = 0; column < std::ssize(rows[row]); ++column) {
            const std::size_t face = marks.find(rows[row][column]);
            if (face != std::string_view::npos) tiles.push_back({{row, column}, static_cast<int>(face)});
        }
    }
    const std::vector<TileFace> faces{
        tile_set_face("ground", {}), tile_set_face("rock", {}), {.image = "crate.png"}, {.solid = false}};
    return {.solid = true, .map = TileMap(faces, std::move(tiles))};
}

inline Names random_terrain_rows(std::mt19937& random, int side) {
    constexpr std::string_view marks = "####o   ";
    Names rows(side, std::string(side, ' '));
    for (std::string& row : rows) std::ranges::generate(row, [&] { return marks[random() % marks.size()]; });
    return rows;
}

/// As if every sheet were there.
inline LayerTerrains terrains_with(const Tiles& tiles, const TileSets& sets) {
    return {tiles, sets, [](const TileSet&) { return true; }};
}

inline std::vector<ChosenTile> chosen_for(const Tiles& tiles, const TileSets& sets,
                                          const Box& area = Box::around({}, 1e6)) {
    return TileChooser(tiles.map, terrains_with(tiles, sets)).within(area, 100'000);
}

/// Ground with two variants inside, random tufts over its floors, and stamps in it; and rock on the dual grid.
inline TileSets busy_tile_sets(const std::string& image = "sheet.png") {
    TileSet ground = set_laid_out("godot", image);
    ground.tiles.push_back({{10, 1}, joins::all});
    ground.joins_with = {"rock"};
    ground.rules = {
        {.stop = false,
         .flip_x = true,
         .chance = 0.6,
         .jitter = {3, 0},
         .pattern = {{{0, 0}, CellWish::nothing}, {{0, 1}}, {{1, 1}}},
         .choices = {{{{0, 0}}}, {{{1, 0}}}}},
        {.patches = 4, .modulo = {2, 2}, .pattern = {{{0, 0}}, {{1, 1}}}, .choices = {{{{2, 0}, {3, 0}, {3, 1}}}}}};
    return {{"ground", ground}, {"rock", set_laid_out("corners", image)}};
}

}  // namespace apsis::test

#include <algorithm>
#include <map>
#include <random>

#include "core/level/tile_map.h"
#include "tests/support/check.h"

using namespace apsis;

namespace {

TileMap full_square_of_tiles(int side) {
    std::vector<PlacedTile> tiles;
    tiles.reserve(static_cast<std::size_t>(side) * side);
    for (int i = 0; i < side * side; ++i) tiles.push_back({{i / side, i % side}});
    return {{{.color = "#111111"}, {.color = "#222222"}}, tiles};
}

}  // namespace

TEST_CASE("after any edits, a tile map is what a map made afresh from the same tiles is") {
    const std::vector<TileFace> faces{{}, {.color = "#ffffff"}, {.size = {2, 3}}};
    for (unsigned seed = 0; seed < 6; ++seed) {
        std::mt19937 random(seed);
        const auto below = [&](int count) { return static_cast<int>(random() % count); };
        const std::vector<TileFace> palette(faces.begin(), faces.end() - seed % 2);
        TileMap map(palette, {});
        std::map<Cell, std::vector<PlacedTile>> model;
        for (int edit = 0; edit < 12; ++edit) {
            const Cell corner{below(90) - 45, below(20) - 10};
            const int width = 1 + below(70);
            const int count = width * (1 + below(50));
            const int most_in_cell = below(4);
            std::vector<Cell> cells;
            std::vector<PlacedTile> tiles;
            for (int i = 0; i < count; ++i) {
                const Cell cell = cells.emplace_back(corner + Cell{i / width, i % width});
                model[cell].assign(below(most_in_cell + 1), {cell, below(static_cast<int>(palette.size()))});
                std::ranges::copy(model[cell], std::back_inserter(tiles));
            }
            map = map.replaced(cells, tiles);

            std::vector<PlacedTile> all;
            for (const auto& [cell, stack] : model) std::ranges::copy(stack, std::back_inserter(all));
            const TileMap afresh(palette, all);
            REQUIRE(std::ranges::equal(map.tiles(), all));
            CHECK(map.tiles().size() == all.size());
            CHECK(map == afresh);
            CHECK(map.bounds().min == afresh.bounds().min);
            CHECK(map.bounds().max == afresh.bounds().max);
            CHECK(std::ranges::equal(map.at(corner), model[corner]));
        }
    }
}

TEST_CASE("an edit of a large tile map shares all but a little with it") {
    const TileMap before = full_square_of_tiles(300);
    const std::vector<Cell> cells{{150, 7}};
    const TileMap after = before.replaced(cells, std::vector<PlacedTile>{{cells[0], 1}});
    CHECK(after != before);
    CHECK(before.at(cells[0])[0].face == 0);
    CHECK(after.bytes_beyond(before) < before.bytes_beyond({}) / 40);
    CHECK(after.replaced(cells, std::vector<PlacedTile>{{cells[0], 0}}) == before);
    CHECK(before.replaced(cells, std::vector<PlacedTile>{{cells[0], 0}}).bytes_beyond(before) == 0);
}

TEST_CASE("a tile map's bounds follow a face that grows") {
    const TileMap map = full_square_of_tiles(3);
    CHECK(map.bounds().max == Vec2{3, 3});
    const TileMap grown = map.with_faces({{.size = {2, 2}}, {}});
    CHECK(grown.bounds().min == Vec2{0, -1});
    CHECK(grown.bounds().max == Vec2{4, 3});
}

#include "core/format/level_file.h"
#include "core/level/art/tile_baking.h"
#include "core/level/geometry.h"
#include "tests/support/check.h"
#include "tests/support/tile_sets.h"

using namespace apsis;
using namespace apsis::test;

namespace {

/// A set that only fills the cells that hold nothing.
TileSets sky_tile_sets() {
    TileSet sky{.image = "sheet.png", .tile = {16, 16}, .brush = false};
    sky.rules = {{.pattern = {{{0, 0}, CellWish::nothing}}, .choices = {{{{0, 0}}}}}};
    return {{"sky", sky}};
}

}  // namespace

TEST_CASE("a layer's further rules fill its extent, which painting past it widens") {
    Tiles tiles{.rules = {"sky"}, .extent = Rect{{2, 0}, {3, 2}}};
    const TileSets sets = sky_tile_sets();
    CHECK(chosen_for(tiles, sets).size() == 6);
    CHECK(map_of_chosen_tiles(tiles.map, terrains_with(tiles, sets))->bounds() == Box{{2, 0}, {5, 2}});
    CHECK(bounds_of(Entity{"layer", tiles}, {}) == Box{{64, 0}, {160, 64}});
    tiles.map = painted_layer({"#"}).map;
    CHECK(chosen_for(tiles, sets).size() == 9);
}

TEST_CASE("a view finds the tiles that a set's offset moves into it") {
    const Tiles tiles{.rules = {"sky"}, .extent = Rect{{}, {1, 1}}};
    TileSets sets = sky_tile_sets();
    sets.at("sky").offset = {80, 0};
    const std::vector<ChosenTile> chosen = chosen_for(tiles, sets, {{5.25, 0.25}, {5.75, 0.75}});
    REQUIRE(chosen.size() == 1);
    CHECK(chosen[0].corner == Vec2{5, 0});
}

TEST_CASE("a layer's rules, options and extent are saved") {
    const Entity layer{"layer", Tiles{.rules = {"sky"}, .rule_options = {"stars"}, .extent = Rect{{2, 0}, {3, 2}}}};
    CHECK(read_entity(write_entity(layer)).value() == layer);
}

#include "core/format/art_file.h"
#include "tests/support/check.h"
#include "tests/support/tile_sets.h"

using namespace apsis;
using namespace apsis::test;

namespace {

const std::vector<RuleChoice> first_tile{{{{0, 0}}}};
const std::vector<RuleChoice> second_tile{{{{1, 0}}}};

TileSets ruled_ground(std::vector<TileRule> rules) {
    return {{"ground", {.tile = {16, 16}, .rules = std::move(rules)}}};
}

/// Where the rule draws, in order of row.
Points corners_drawn_by(TileRule rule, const Names& rows) {
    if (rule.choices.empty()) rule.choices = first_tile;
    const TileSets sets = ruled_ground({rule});
    Points corners;
    for (const ChosenTile& tile : chosen_for(painted_layer(rows), sets)) corners.push_back(tile.corner);
    std::ranges::sort(corners, {}, [](Vec2 corner) { return std::pair(corner.y, corner.x); });
    return corners;
}

}  // namespace

TEST_CASE("a pattern's cells want or refuse a terrain, anything or nothing") {
    const Names rows{"#o#p# ##"};
    const auto before = [&](CellWish wish, Names terrains = {}) {
        return corners_drawn_by({.pattern = {{{0, 0}}, {{1, 0}, wish, std::move(terrains)}}}, rows);
    };
    CHECK(before(CellWish::terrain) == Points{{6, 0}});
    CHECK(before(CellWish::not_terrain) == Points{{0, 0}, {2, 0}, {4, 0}, {7, 0}});
    CHECK(before(CellWish::terrain, {"rock"}) == Points{{0, 0}});
    CHECK(before(CellWish::terrain, {"rock", "ground"}) == Points{{0, 0}, {6, 0}});
    CHECK(before(CellWish::anything) == Points{{0, 0}, {2, 0}, {6, 0}});
    CHECK(before(CellWish::nothing) == Points{{4, 0}, {7, 0}});
    CHECK(corners_drawn_by({.on = false, .pattern = {{}}}, rows).empty());
}

TEST_CASE("a rule draws in empty cells, past the layer's own tiles too") {
    CHECK(corners_drawn_by({.pattern = {{{0, 0}, CellWish::nothing}, {{0, 3}}}}, {"#"}) == Points{{0, -3}});
    // One that wants no terrain fills only the box round them.
    CHECK(corners_drawn_by({.pattern = {{{0, 0}, CellWish::nothing}}}, {"# ", " ."}) == Points{{1, 0}, {0, 1}, {1, 1}});
}

TEST_CASE("a rule says what lies outside the layer") {
    const auto floors = [](Outside outside, CellWish above, const char* terrain = "") {
        return corners_drawn_by(
            {.outside = outside, .outside_terrain = terrain, .pattern = {{{0, 0}}, {{0, -1}, above}}}, {"# ", "##"});
    };
    CHECK(floors(Outside::nothing, CellWish::nothing) == Points{{0, 0}, {1, 1}});
    CHECK(floors(Outside::no_match, CellWish::nothing) == Points{{1, 1}});
    CHECK(floors(Outside::terrain, CellWish::nothing) == Points{{1, 1}});
    CHECK(floors(Outside::terrain, CellWish::terrain) == Points{{0, 0}, {0, 1}});
    CHECK(floors(Outside::terrain, CellWish::terrain, "rock") == Points{{0, 1}});
}

TEST_CASE("a flipped rule mirrors its pattern, its tiles and its offset") {
    TileRule rule{
        .flip_x = true, .offset = {-4, 0}, .pattern = {{{0, 0}}, {{-1, 0}, CellWish::nothing}}, .choices = first_tile};
    CHECK(corners_drawn_by(rule, {"###"}) == Points{{-0.25, 0}, {2.25, 0}});
    const TileSets sets = ruled_ground({rule});
    CHECK(chosen_for(painted_layer({"###"}), sets).back().flips == Flips{.x = true});
    // Only a rule that stacks draws both ways in one cell.
    CHECK(corners_drawn_by(rule, {"#"}).size() == 1);
    rule.stop = false;
    CHECK(corners_drawn_by(rule, {"#"}).size() == 2);
}

TEST_CASE("the first rule is in front, and one that stops leaves out all behind it") {
    TileSets sets = ruled_ground({{.stop = false, .pattern = {{}}, .choices = first_tile},
                                  {.stop = false, .pattern = {{}}, .choices = second_tile}});
    TileSet& set = sets.at("ground");
    set.tiles = {{{2, 0}}};
    const auto stack = [&] {
        Points tiles;
        for (const ChosenTile& tile : chosen_for(painted_layer({"#"}), sets)) tiles.push_back(tile.at);
        return tiles;
    };
    CHECK(stack() == Points{{2, 0}, {1, 0}, {0, 0}});
    set.rules[1].stop = true;
    CHECK(stack() == Points{{1, 0}, {0, 0}});
    set.rules[0].stop = true;
    CHECK(stack() == Points{{0, 0}});
}

TEST_CASE("modulo picks columns and rows, which a checker shifts") {
    const Names rows(3, "####");
    CHECK(corners_drawn_by({.modulo = {3, 2}, .modulo_offset = {1, 0}, .pattern = {{}}}, rows) ==
          Points{{1, 0}, {1, 2}});
    CHECK(corners_drawn_by({.modulo = {2, 2}, .checker = Checkering::rows, .pattern = {{}}}, rows) ==
          Points{{0, 0}, {2, 0}, {1, 2}, {3, 2}});
    CHECK(corners_drawn_by({.modulo = {2, 2}, .checker = Checkering::columns, .pattern = {{}}}, rows) ==
          Points{{0, 0}, {2, 1}, {0, 2}});
}

TEST_CASE("a stamp hangs from its pivot") {
    const std::vector<RuleChoice> tree{{{{5, 5}, {6, 5}, {5, 6}, {6, 6}}}};
    CHECK(corners_drawn_by({.pattern = {{}}, .choices = tree}, {"#"}) == Points{{0, 0}, {1, 0}, {0, 1}, {1, 1}});
    CHECK(corners_drawn_by({.pivot = {0.5, 1}, .pattern = {{}}, .choices = tree}, {"#"}) ==
          Points{{-0.5, -1}, {0.5, -1}, {-0.5, 0}, {0.5, 0}});
}

TEST_CASE("chance and patches take their shares of the cells") {
    const Names rows(100, std::string(100, '#'));
    CHECK(std::abs(std::ssize(corners_drawn_by({.chance = 0.2, .pattern = {{}}}, rows)) - 2000) < 150);
    CHECK(corners_drawn_by({.chance = 0, .pattern = {{}}}, rows).empty());
    CHECK(std::abs(std::ssize(corners_drawn_by({.patches = 4, .pattern = {{}}}, rows)) - 5000) < 800);
}

TEST_CASE("one set's rules can draw several terrains") {
    TileSets sets = ruled_ground({{.pattern = {{}}, .choices = first_tile}});
    sets["rock"].rules_of = "ground";
    const Tiles only_rock{.map = TileMap({tile_set_face("rock", {})}, {{}})};
    CHECK(chosen_for(only_rock, sets).size() == 1);
    sets.at("ground").rules_of = "rock";
    CHECK(chosen_for(only_rock, sets).size() == 1);
}

TEST_CASE("painting a cell changes only the pictures near it") {
    std::mt19937 random(2);
    const TileSets sets = busy_tile_sets();
    for (int round = 0; round < 20; ++round) {
        Names rows = random_terrain_rows(random, 24);
        const Cell cell{static_cast<int>(random() % 24), static_cast<int>(random() % 24)};
        const auto far_tiles = [&] {
            std::vector<ChosenTile> chosen = chosen_for(painted_layer(rows), sets);
            std::erase_if(
                chosen, [&](const ChosenTile& tile) { return Box::around(cell.corner(), 2.5).contains(tile.corner); });
            return chosen;
        };
        const std::vector<ChosenTile> before = far_tiles();
        rows[cell.row][cell.column] = rows[cell.row][cell.column] == '#' ? ' ' : '#';
        CHECK(far_tiles() == before);
    }
}

TEST_CASE("a view gets the same pictures as the whole layer has there, and few others") {
    std::mt19937 random(3);
    const TileSets sets = busy_tile_sets();
    const Tiles layer = painted_layer(random_terrain_rows(random, 150));
    const std::vector<ChosenTile> all = chosen_for(layer, sets);
    for (int round = 0; round < 20; ++round) {
        const Box view = Box::around(Vec2{random() % 1500 / 10.0, random() % 1500 / 10.0} + Vec2{0.03, 0.03}, 6);
        const auto seen_of = [&](std::vector<ChosenTile> tiles) {
            std::erase_if(tiles, [&](const ChosenTile& tile) {
                return !view.overlaps({tile.corner, tile.corner + Vec2{1, 1}});
            });
            return tiles;
        };
        const std::vector<ChosenTile> in_view = chosen_for(layer, sets, view);
        CHECK(seen_of(in_view) == seen_of(all));
        CHECK(in_view.size() < 800);
    }
}

TEST_CASE("a faulty tile set neither hangs nor floods") {
    const TileRule wild{.stop = false,
                        .flip_x = true,
                        .chance = 7,
                        .patches = 0,
                        .modulo = {0, -1e300},
                        .modulo_offset = {1e300, -5},
                        .checker = Checkering::rows,
                        .pivot = {1e300, -1},
                        .offset = {1e300, 0},
                        .jitter = {-1e300, 1e300},
                        .pattern = {{{1e9, 0}}, {{0.5, -3.5}, CellWish::nothing}},
                        .choices = {{Points(5000, {1e9, -1e9})}, {}, {{{0, 0}}, -1}}};
    TileSets sets = ruled_ground(std::vector(20, wild));
    sets.at("ground").tile = {0, -1};
    sets.at("ground").tiles = {{{0, 0}, -77, 1e308}, {{0, 0}, 1 << 20, 1e308}};
    const std::size_t flood = chosen_for(painted_layer(Names(50, std::string(50, '#'))), sets).size();
    CHECK(flood > 100'000);
    CHECK(flood < 120'000);

    const Tiles sparse{.map = TileMap({tile_set_face("ground", {})}, {{{-20'000, -900'000}}, {{20'000, 900'000}}})};
    const TileSets filling = ruled_ground({{.pattern = {{{0, 0}, CellWish::nothing}}, .choices = first_tile}});
    CHECK(chosen_for(sparse, filling).size() < 2000);
}

TEST_CASE("tile sets are read as they were written") {
    const Art art{.tile_sets = busy_tile_sets()};
    CHECK(read_art_file(write_art_file(art), "art").value() == art);
}

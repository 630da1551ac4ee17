#include <random>
#include <set>

#include "core/level/art/tile_set.h"
#include "editor/commands/tile_commands.h"
#include "tests/editor/tiling.h"
#include "tests/support/check.h"

using namespace apsis;
using namespace apsis::test;

TEST_CASE("a line of tiles follows the pointer, and Ctrl holds it to 45 degrees") {
    Desk desk(flat({lettered_layer("t", {})}));
    desk.use("tile_line");
    choose_tiles(desk.state, TileStamp::of({.color = "#aa0000"}));
    desk.press(middle_of_cell(0, 0));
    desk.move(middle_of_cell(1, 5));
    CHECK(letters_of(desk) == "aaa.../...aaa");
    desk.move(middle_of_cell(1, 5), {.ctrl = true});
    CHECK(letters_of(desk) == "aaaaaa");
    desk.release(middle_of_cell(2, 3), {.ctrl = true});
    CHECK(letters_of(desk) == "a../.a./..a");
    CHECK(desk.state.document().step_count() == 1);
}

TEST_CASE("a wide brush leaves no gap, whichever way it is dragged") {
    Desk desk(flat({lettered_layer("t", {})}));
    const CellSet square = cells_in({{0, 0}, {1, 2}});
    std::vector<PlacedTile> tiles;
    for (const Cell cell : square) tiles.push_back({cell});
    choose_tiles(desk.state, {TileMap({{.color = "#aa0000"}}, tiles), {2, 3}});
    desk.use("tile_line");
    for (const Cell end : {Cell{5, 2}, {-4, 7}, {3, -3}, {-2, -6}}) {
        desk.drag(middle_of_cell(0, 0), middle_of_cell(end.row, end.column));
        std::vector<Cell> covered;
        for (const Cell touch : cells_along({}, end)) {
            for (const Cell cell : square) covered.push_back(touch + cell);
        }
        CHECK(cells_of(map_of_layer(desk)) == as_cell_set(covered));
        desk.key("Ctrl+Z");
    }
}

TEST_CASE("a random brush takes from all the tiles in hand, and what it has shown holds still") {
    for (const std::string tool : {"tiles", "tile_line", "tile_rectangle", "tile_fill"}) {
        CAPTURE(tool);
        Desk desk(flat({lettered_layer("t", {std::string(40, 'c')})}));
        desk.use(tool);
        choose_face(desk.state, {.color = "#aa0000"}, false);
        choose_face(desk.state, {.color = "#bb0000"}, true);
        desk.key("Alt+D");
        desk.press(middle_of_cell(0, 0));
        desk.move(middle_of_cell(0, 19));
        const std::string shown = letters_of(desk).substr(0, 20);
        desk.release(middle_of_cell(0, 39));
        const std::string painted = letters_of(desk);
        CHECK(painted.substr(0, 20) == shown);
        CHECK(painted.size() == 40);
        CHECK(std::set(painted.begin(), painted.end()) == std::set{'a', 'b'});
        CHECK(has(painted, "aa"));
    }
}

TEST_CASE("a terrain is painted on a level with no layer, keeps its way up, and is picked as itself") {
    const TileFace grass = tile_set_face("grass", {});
    Desk desk(flat({spawn_at({-200, 0})}));
    choose_tiles(desk.state, TileStamp::of(grass));
    desk.key("Alt+R");
    desk.click(middle_of_cell(0, 0));
    choose_tiles(desk.state, TileStamp::of({.color = grass.color}));
    desk.click(middle_of_cell(0, 1));
    TileFace in_another_look = grass;
    in_another_look.color = "#123456";
    choose_tiles(desk.state, TileStamp::of(in_another_look));
    desk.click(middle_of_cell(0, 2));
    const std::string id = desk.selected().id;
    CHECK(letters_of(desk, id) == "aba");
    CHECK(map_of_layer(desk, id).at({0, 0})[0].flips == Flips{});
    desk.click(middle_of_cell(0, 0), {.alt = true});
    CHECK(desk.state.toolbox.options.tiles == TileStamp::of(grass));
}

TEST_CASE("a fill reaches just the cells that a plain search does") {
    for (unsigned seed = 0; seed < 30; ++seed) {
        std::mt19937 random(seed);
        const CellBox area{{0, 0}, {11, 11}};
        std::vector<PlacedTile> tiles;
        for (const Cell cell : cells_in(area)) {
            if (random() % 3 == 0) tiles.push_back({cell});
        }
        const TileMap map({{}}, tiles);
        std::vector<Cell> reached{{5, 5}};
        for (std::size_t i = 0; i < reached.size(); ++i) {
            for (const Cell way : {Cell{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
                const Cell next = reached[i] + way;
                const bool is_open = area.contains(next) && map.at(next).size() == map.at({5, 5}).size();
                if (is_open && std::ranges::count(reached, next) == 0) reached.push_back(next);
            }
        }
        CHECK(cells_joined_to(map, {5, 5}, area) == as_cell_set(reached));
    }
    CHECK(cells_joined_to({}, {}, {{0, 0}, {999, 999}}).empty());
}

TEST_CASE("a stroke on a large layer costs history little, and one past the limit paints no more") {
    const Names rows(400, std::string(1000, 'a'));
    Desk desk(flat({lettered_layer("t", rows)}));
    choose_tiles(desk.state, TileStamp::of({.color = "#bb0000"}));
    desk.drag(middle_of_cell(0, 0), middle_of_cell(0, 9));
    CHECK(desk.state.document().history().current().bytes < 100'000);
    desk.press(middle_of_cell(-1, 0));
    CHECK(has(desk.state.toolbox.canvas.hint(desk.state.editing(), {}), "limit of 400,000"));
    desk.release(middle_of_cell(-1, 0));
    CHECK(desk.state.document().step_count() == 1);
}

#include <random>

#include "core/format/level_file.h"
#include "core/level/art/level_art.h"
#include "editor/commands/cell_commands.h"
#include "editor/commands/clip_commands.h"
#include "editor/commands/stamp_commands.h"
#include "editor/commands/tile_commands.h"
#include "tests/editor/posing.h"
#include "tests/editor/tiling.h"
#include "tests/support/check.h"

using namespace apsis;
using namespace apsis::test;

namespace {

void drag_cells(Desk& desk, Cell from, Cell to, Pointer keys = {}) {
    desk.drag(middle_of_cell(from.row, from.column), middle_of_cell(to.row, to.column), keys);
}

void select_box_of_cells(Desk& desk, Cell from, Cell to) {
    desk.use("tile_select");
    drag_cells(desk, from, to);
}

CellSet cells_selected_at(const Desk& desk) {
    return cells_in_hand(desk.state) ? cells_in_hand(desk.state)->cells : CellSet{};
}

}  // namespace

TEST_CASE("cells are selected by boxes, which add, take away and intersect, and none of that is a step") {
    Desk desk(flat({lettered_layer("t", {"aab", "abb"})}));
    select_box_of_cells(desk, {0, 0}, {1, 1});
    drag_cells(desk, {1, 1}, {1, 2}, {.shift = true});
    CHECK(cells_selected_at(desk).size() == 5);
    desk.click(middle_of_cell(0, 0), {.ctrl = true});
    drag_cells(desk, {0, 1}, {1, 2}, {.shift = true, .ctrl = true});
    CHECK(cells_selected_at(desk) == CellSet{{0, 1}, {1, 1}, {1, 2}});
    desk.click(middle_of_cell(5, 5));
    CHECK(cells_selected_at(desk).empty());
    desk.key("Ctrl+A");
    CHECK(cells_selected_at(desk).size() == 6);
    desk.key("Esc");
    CHECK(cells_selected_at(desk).empty());
    CHECK(desk.state.toolbox.canvas.tool().id == "tile_select");

    desk.key("Delete");
    desk.key("Right");
    CHECK(desk.state.document().step_count() == 0);
}

TEST_CASE("like tiles are selected where they are joined, and with Alt everywhere") {
    Desk desk(flat({lettered_layer("t", {"aaba", "abba"})}));
    desk.use("tile_wand");
    desk.click(middle_of_cell(0, 0));
    CHECK(cells_selected_at(desk) == CellSet{{0, 0}, {0, 1}, {1, 0}});
    desk.click(middle_of_cell(0, 0), {.alt = true});
    desk.key("Delete");
    CHECK(letters_of(desk) == "..b/.bb");
}

TEST_CASE("selected tiles are dragged with a preview, and undo brings back the tiles and the selection") {
    Desk desk(flat({lettered_layer("t", {"a.cc", "bb.."})}));
    select_box_of_cells(desk, {0, 0}, {1, 1});
    desk.press(middle_of_cell(0, 0));
    desk.move(middle_of_cell(0, 2));
    CHECK(letters_of(desk) == "..ac/..bb");
    CHECK(desk.state.document().step_count() == 0);
    desk.release(middle_of_cell(0, 2));
    CHECK(desk.state.document().step_count() == 1);
    drag_cells(desk, {0, 2}, {0, 4});
    CHECK(letters_of(desk) == "..cca./....bb");
    drag_cells(desk, {0, 4}, {0, 0}, {.alt = true});
    CHECK(letters_of(desk) == "a.cca./bb..bb");
    for (int i = 0; i < 3; ++i) desk.key("Ctrl+Z");
    CHECK(letters_of(desk) == "a.cc/bb..");
    CHECK(cells_selected_at(desk) == cells_in({{0, 0}, {1, 1}}));
}

TEST_CASE("a run of nudges is one step, and destroys nothing that it passes over") {
    Desk desk(flat({lettered_layer("t", {"abc"})}));
    select_box_of_cells(desk, {0, 0}, {0, 0});
    for (int i = 0; i < 3; ++i) desk.key("Right");
    CHECK(letters_of(desk) == ".bca");
    CHECK(desk.state.document().step_count() == 1);
    CHECK(desk.entity("t").position == Vec2{});
}

TEST_CASE("selected tiles are flipped, turned, duplicated, filled and deleted") {
    Desk desk(flat({lettered_layer("t", {"...", "abc"})}));
    select_box_of_cells(desk, {1, 0}, {1, 2});
    desk.key("Shift+H");
    CHECK(letters_of(desk) == ".../cba");
    CHECK(map_of_layer(desk).at({1, 0})[0].flips == Flips{.x = true});
    desk.key("Alt+R");
    CHECK(letters_of(desk) == ".c/.b/.a");
    desk.key("Ctrl+D");
    CHECK(letters_of(desk) == ".cc/.bb/.aa");
    choose_tiles(desk.state, TileStamp::of({.color = "#aa0000"}));
    desk.use("tile_fill");
    desk.click(middle_of_cell(0, 2));
    CHECK(letters_of(desk) == ".ca/.ba/.aa");
    desk.key("Delete");
    CHECK(letters_of(desk) == ".c/.b/.a");
    CHECK(desk.state.document().step_count() == 5);
}

TEST_CASE("any moves, flips and turns of a selection, taken back one by one, leave the layer as it was") {
    const std::vector<std::pair<std::string, std::string>> opposites{
        {"Left", "Right"}, {"Up", "Down"}, {"[", "]"}, {"]", "["}, {"Shift+H", "Shift+H"}, {"Shift+V", "Shift+V"}};
    Desk desk(flat({lettered_layer("t", {"abcab", "c.abc", "bca.a", "abbcc"})}));
    const TileMap first = map_of_layer(desk);
    for (unsigned seed = 0; seed < 12; ++seed) {
        std::mt19937 random(seed);
        desk.select({});
        select_box_of_cells(desk, {0, 1}, {static_cast<int>(random() % 4), 2 + static_cast<int>(random() % 3)});
        Names way_back;
        for (int i = 0; i < 6; ++i) {
            const auto& [key, opposite] = opposites[random() % opposites.size()];
            desk.key(key);
            way_back.insert(way_back.begin(), opposite);
        }
        for (const std::string& key : way_back) desk.key(key);
        CHECK(map_of_layer(desk) == first);
    }
}

TEST_CASE("on a layer that is carried round, cells are selected, moved and flipped as they are seen") {
    Desk desk(
        space({spawn_at({-900, -900}), {"wheel", Mover{.spin = 90}}, child_of("wheel", lettered_layer("t", {"ab"}))}));
    pose_after(desk, 1);
    desk.use("tile_select");
    desk.drag({-16, 16}, {-16, 48});
    desk.key("Down");
    CHECK(letters_of(desk) == ".ab");
    desk.key("Shift+V");
    CHECK(letters_of(desk) == ".ba");
    desk.drag({-16, 48}, {-48, 48});
    CHECK(letters_of(desk) == ".../.ba");
    CHECK(desk.entity("t").angle == 0);
}

TEST_CASE("tiles are cut and pasted to another layer and another level, with their faces") {
    const TileFace icy{.color = "#0000ff", .surface = {.grip = 0.2}};
    Desk desk(flat({lettered_layer("t", {"ab"}), {"u", Tiles{.map = TileMap({icy}, {{{0, 1}}, {{0, 2}}})}}}));
    desk.select({{"u"}});
    select_box_of_cells(desk, {0, 0}, {0, 2});
    desk.key("Ctrl+X");
    CHECK(letters_of(desk, "u").empty());
    desk.select({{"t"}});
    desk.key("Ctrl+Shift+V");
    CHECK(letters_of(desk) == "add");
    CHECK(map_of_layer(desk).faces().back() == icy);
    desk.key("Down");
    CHECK(letters_of(desk) == "ab./.dd");

    desk.key("Ctrl+N");
    const std::size_t steps = desk.state.document().step_count();
    desk.use("select");
    desk.editor.run([](EditorState& state) { paste_clipboard(state, middle_of_cell(2, 3)); });
    CHECK(letters_of(desk, desk.selected().id) == "..../..../..aa");
    CHECK(desk.selected().as<Tiles>()->map.faces() == std::vector{icy});
    CHECK(desk.state.document().step_count() == steps + 1);
    CHECK(cells_selected_at(desk).size() == 2);
}

TEST_CASE("tiles that would be moved past the limit stay, and a notice says why") {
    Desk desk(flat({{"t", Tiles{.cell = {1, 1}, .map = TileMap({{}}, {{{0, 1'000'000}}})}}}));
    desk.use("tile_select");
    desk.key("Ctrl+A");
    desk.key("Right");
    CHECK(desk.state.document().step_count() == 0);
    CHECK(has(desk.state.notice.text, "limits"));
}

TEST_CASE("a selection is painted with, kept as a stamp, named, saved and removed") {
    Desk desk(flat({spawn_at({-200, 0}), lettered_layer("t", {"ab", ".c"})}));
    const auto stamps = [&] { return art_of(desk.level().settings()).stamps; };
    select_box_of_cells(desk, {0, 0}, {1, 1});
    desk.key("Alt+S");
    desk.key("Alt+S");
    desk.key("Alt+B");
    desk.click(middle_of_cell(0, 2));
    CHECK(letters_of(desk) == "abab/.c.c");

    rename_stamp(desk.state, "Stamp 1", " Arch ");
    rename_stamp(desk.state, "Stamp 2", "Arch");
    CHECK(has(desk.state.notice.text, "already"));
    remove_stamp(desk.state, "Stamp 2");
    REQUIRE(stamps().size() == 1);
    CHECK(art_of(load_level(desk.save_as("kept")).value().level.settings()).stamps == stamps());
    choose_tiles(desk.state, TileStamp::of({}));
    choose_kept_stamp(desk.state, "Arch");
    desk.click(middle_of_cell(1, 0));
    CHECK(letters_of(desk) == "abab/ab.c/.c..");
    for (int i = 0; i < 2; ++i) desk.key("Ctrl+Z");
    CHECK(stamps().size() == 2);
}

#include <set>

#include "tests/support/check.h"
#include "tests/support/tile_sets.h"

using namespace apsis;
using namespace apsis::test;

namespace {

/// The joins that are told by each chosen tile, by its corner.
std::map<std::pair<double, double>, int> joins_drawn(const Tiles& tiles, const TileSets& sets) {
    std::map<std::pair<double, double>, int> drawn;
    for (const ChosenTile& tile : chosen_for(tiles, sets)) {
        const int own = std::ranges::find(tile.set->tiles, tile.at, &JoiningTile::at)->joins;
        drawn[{tile.corner.x, tile.corner.y}] = flipped_joins(own, tile.flips);
    }
    return drawn;
}

int joins_drawn_at(const Names& rows, const TileSets& sets, double column, double row) {
    return joins_drawn(painted_layer(rows), sets).at({column, row});
}

}  // namespace

TEST_CASE("each form has its number of shapes, and each whole template has them all") {
    CHECK(joins_of_form(TileSetForm::blob).size() == 47);
    CHECK(joins_of_form(TileSetForm::edges).size() == 16);
    CHECK(joins_of_form(TileSetForm::corners).size() == 15);
    for (const TileLayout& layout : tile_layouts()) {
        CAPTURE(layout.id);
        std::set<int> held;
        for (const JoiningTile& tile : layout.tiles_at({})) {
            CHECK(joins_in_form(tile.joins, layout.form) == tile.joins);
            held.insert(tile.joins);
        }
        if (!layout.id.starts_with("box")) CHECK(held.size() == joins_of_form(layout.form).size());
    }
}

TEST_CASE("every cell of a random layer gets the tile that its neighbours call for") {
    std::mt19937 random(1);
    for (const char* id : {"godot", "blob_7x7", "blob_8x6", "tilesetter", "edges", "edges_box_first"}) {
        const Names rows = random_terrain_rows(random, 40);
        const auto is_ground = [&](int row, int column) {
            return row >= 0 && column >= 0 && row < 40 && column < 40 && rows[row][column] == '#';
        };
        const bool is_blob = layout_called(id).form == TileSetForm::blob;
        std::map<std::pair<double, double>, int> wanted;
        for (int i = 0; i < 40 * 40; ++i) {
            const auto [row, column] = std::div(i, 40);
            for (int k = 0; k < 8 && is_ground(row, column); ++k) {
                const Cell step = joins::steps[k];
                const bool is_joined = is_ground(row + step.row, column + step.column) &&
                                       is_ground(row + step.row, column) && is_ground(row, column + step.column);
                wanted[{column, row}] |= is_joined && (is_blob || k % 2 == 0) ? 1 << k : 0;
            }
        }
        CHECK(joins_drawn(painted_layer(rows), {{"ground", set_laid_out(id)}}) == wanted);
    }
}

TEST_CASE("a set of corners is drawn on the corners of the grid") {
    const auto drawn = joins_drawn(painted_layer({"##"}), {{"ground", set_laid_out("corners")}});
    CHECK(drawn.size() == 6);
    CHECK(drawn.at({-0.5, -0.5}) == joins::below_right);
    CHECK(drawn.at({0.5, -0.5}) == (joins::below_left | joins::below_right));
    CHECK(drawn.at({1.5, 0.5}) == joins::above_left);
}

TEST_CASE("the nearest tile stands in for a missing one, and keeps its floor") {
    const TileSets box{{"ground", set_laid_out("box")}};
    CHECK(joins_drawn_at({"###"}, box, 1, 0) == (joins::left | joins::right | joins::below));
    CHECK(joins_drawn_at({"###"}, box, 0, 0) == (joins::right | joins::below));
    const TileSets more{{"ground", set_laid_out("box_and_corners")}};
    const int joined_sides = joins_drawn_at({" # ", "###", " # "}, more, 1, 1) & joins::sides;
    CHECK(joined_sides == joins::sides);
}

TEST_CASE("a set that may reuse its tiles flips and turns them") {
    TileSet set{.form = TileSetForm::edges, .tiles = {{{0, 0}, joins::right}}};
    CHECK(joins_drawn_at({"##"}, {{"ground", set}}, 1, 0) == joins::right);
    set.reuse = TileReuse::flip_across;
    CHECK(joins_drawn_at({"##"}, {{"ground", set}}, 1, 0) == joins::left);
    set.reuse = TileReuse::flip_and_turn;
    CHECK(joins_drawn_at({"#", "#"}, {{"ground", set}}, 0, 1) == joins::above);
}

TEST_CASE("a set joins only what it is told to") {
    TileSets sets{{"ground", set_laid_out("edges")}, {"rock", set_laid_out("edges")}};
    CHECK(joins_drawn_at({"o#p"}, sets, 1, 0) == 0);
    sets.at("ground").joins_with = {"rock"};
    CHECK(joins_drawn_at({"o#p"}, sets, 1, 0) == joins::left);
    CHECK(joins_drawn_at({"o#p"}, sets, 0, 0) == 0);
    sets.at("ground").joins_plain = true;
    CHECK(joins_drawn_at({"o#p"}, sets, 1, 0) == (joins::left | joins::right));
}

TEST_CASE("variants are chosen by their weights, and by the seed") {
    TileSets sets{{"ground", {.tiles = {{{0, 0}, joins::all, 3}, {{1, 0}, joins::all, 1}, {{2, 0}, joins::all, 0}}}}};
    const Tiles layer = painted_layer(Names(100, std::string(100, '#')));
    const std::vector<ChosenTile> chosen = chosen_for(layer, sets);
    CHECK(std::abs(std::ranges::count(chosen, Vec2{1, 0}, &ChosenTile::at) - 2500) < 150);
    CHECK(std::ranges::count(chosen, Vec2{2, 0}, &ChosenTile::at) == 0);
    CHECK(chosen_for(layer, sets) == chosen);
    sets.at("ground").seed = 1;
    CHECK(chosen_for(layer, sets) != chosen);
}

TEST_CASE("ground ignores how it was flipped, and a shelf turns with its top") {
    const TileSets sets{{"ground", set_laid_out("edges")}, {"one_way", set_laid_out("edges")}};
    const Flips turned = Flips{}.turned_clockwise();
    const auto column_of = [&](const char* name) {
        return Tiles{.solid = true,
                     .map = TileMap({tile_set_face(name, {})}, {{{0, 0}, 0, turned}, {{1, 0}, 0, turned}})};
    };
    CHECK(chosen_for(column_of("ground"), sets).front().flips == Flips{});
    CHECK(chosen_for(column_of("one_way"), sets).front().flips == turned);
    CHECK(joins_drawn(column_of("one_way"), sets).at({0, 0}) == joins::below);
}

TEST_CASE("a plain tile takes a tile set by what it is") {
    const TileSets sets{{"ground", set_laid_out("box")}, {"ice", set_laid_out("box")}, {"ladder", set_laid_out("box")}};
    const auto set_of = [&](TileFace face, bool is_solid = true) {
        face.color = "#808080";
        const Tiles tiles{.solid = is_solid, .map = TileMap({face}, {{}})};
        return terrains_with(tiles, sets).set_of(0);
    };
    CHECK(set_of({}) == &sets.at("ground"));
    CHECK(set_of({.surface = {.grip = 0.2}}) == &sets.at("ice"));
    CHECK(set_of({.surface = {.conveyor = 50}}) == &sets.at("ground"));
    CHECK(set_of({.ladder = true}, false) == &sets.at("ladder"));
    CHECK(set_of({}, false) == nullptr);
    CHECK(set_of({.one_way = true}) == nullptr);
    CHECK(set_of({.tile_set = "none"}) == nullptr);
    CHECK(set_of({.tile_set = "missing"}) == nullptr);
    CHECK(set_of({.image = "own.png"}) == nullptr);
}

TEST_CASE("a click in a tile finds the join that is drawn there, and a blob's corner needs its sides") {
    for (const TileSetForm form : {TileSetForm::blob, TileSetForm::edges, TileSetForm::corners}) {
        for (int bit = 1; bit <= joins::all; bit *= 2) {
            if (bit & joins_in_form(joins::all, form)) CHECK(join_at(part_of_tile(bit, form).centre(), form) == bit);
        }
        CHECK(join_at({0.5, 0.5}, form) == 0);
    }
    const int corner = joins::above | joins::above_left | joins::left;
    CHECK(with_join_switched(0, joins::above_left, TileSetForm::blob) == corner);
    CHECK(with_join_switched(corner, joins::above, TileSetForm::blob) == joins::left);
}

TEST_CASE("a second template replaces the first, unless it adds variants") {
    TileSet set = set_laid_out("box");
    lay_template(set, layout_called("box"), {3, 0}, true);
    CHECK(set.tiles.size() == 18);
    lay_template(set, layout_called("corners"), {1, 2});
    CHECK(set.form == TileSetForm::corners);
    CHECK(set.tiles.size() == 15);
    CHECK(set.tiles.front().at == Vec2{1, 2});
}

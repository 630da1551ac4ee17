#include "tests/support/tile_sets.h"
#include "core/level/art/level_art.h"
#include "core/level/geometry.h"
#include "editor/commands/tile_set_commands.h"
#include "editor/convert/pictures/tile_sheets.h"
#include "editor/document/tile_set_edits.h"
#include "tests/editor/desk.h"

using namespace apsis;
using namespace apsis::test;

namespace {

const TileSets& tile_sets_on(const Desk& desk) {
    return art_of(desk.level().settings()).tile_sets;
}

}  // namespace

TEST_CASE("the layout of a sheet is told from its pixels, at any tile size") {
    for (const TileLayout& layout : tile_layouts()) {
        CAPTURE(layout.id);
        for (const double side : {8, 12, 21})
            CHECK(guess_tile_layout(template_picture(layout, {side, side})) == &layout);
    }
    for (const char* sheet : {"samples/art/cavern/tiles.png", "samples/art/meadow/tiles.png"})
        CHECK(guess_tile_layout(load_image(source_path(sheet)).value()) == &layout_called("godot"));

    Image noise(84, 84);
    CHECK(guess_tile_layout(noise) == nullptr);
    std::ranges::generate(noise.rgba,
                          [random = std::mt19937(5)]() mutable { return static_cast<std::uint8_t>(random()); });
    CHECK(guess_tile_layout(noise) == nullptr);
}

TEST_CASE("a sheet becomes a tile set that is painted with at once, and then baked") {
    Desk desk(flat({spawn_at()}));
    desk.act("art.add_tile_set");
    desk.choose(source_path("samples/art/cavern/tiles.png"));
    const TileSet set = tile_sets_on(desk).at("ground");
    CHECK(set.tile == Vec2{16, 16});
    CHECK(set.tiles.size() == 47);
    CHECK(parse_color(set.color).has_value());

    desk.drag({16, 16}, {112, 16});
    const auto layer = [&] { return *desk.level().entities().of(kinds_of<Tiles>).at(0); };
    const Entity painted = layer();
    CHECK(painted.as<Tiles>()->map.tiles().size() == 4);
    CHECK(painted.as<Tiles>()->map.faces().at(0).tile_set == "ground");

    desk.act("art.bake_tiles");
    CHECK(layer().as<Tiles>()->map.faces().size() == 3);
    CHECK(polygon_rings(layer(), {}) == polygon_rings(painted, {}));
    desk.act("art.bake_tiles");
    CHECK(has(desk.state.notice.text, "No tile set chooses"));
    desk.act("edit.undo");
    CHECK(layer() == painted);
}

TEST_CASE("a saved template is a sheet, and a sheet of no known layout waits for one") {
    Desk desk(flat({spawn_at()}));
    browse_to_save_template(desk.state, layout_called("corners"), {24, 24});
    desk.choose(desk.scratch.path("sand.png"));
    REQUIRE(add_tile_set(desk.state, desk.scratch.path("sand.png")).has_value());
    CHECK(tile_sets_on(desk).at("ground").form == TileSetForm::corners);
    CHECK(tile_sets_on(desk).at("ground").tile == Vec2{24, 24});

    REQUIRE(save_png(Image(80, 16), desk.scratch.path("props.png")).has_value());
    REQUIRE(add_tile_set(desk.state, desk.scratch.path("props.png")).has_value());
    CHECK(tile_sets_on(desk).at("props").tiles.empty());
    CHECK(desk.state.art_editing.item == "props");
    CHECK_FALSE(add_tile_set(desk.state, desk.scratch.write("broken.png", "no picture")).has_value());
}

TEST_CASE("clicks take a pattern's cell round from wanting to refusing to not caring") {
    TileRule rule;
    cycle_pattern_cell(rule, {1, 0}, "");
    CHECK(rule.pattern == std::vector<PatternCell>{{{1, 0}}});
    widen_pattern_cell(rule, {1, 0}, "rock", "ground");
    CHECK(rule.pattern.at(0).terrains == Names{"ground", "rock"});
    cycle_pattern_cell(rule, {1, 0}, std::nullopt);
    CHECK(rule.pattern.at(0).wants == CellWish::anything);
    cycle_pattern_cell(rule, {1, 0}, std::nullopt);
    CHECK(rule.pattern.at(0).wants == CellWish::nothing);
    cycle_pattern_cell(rule, {1, 0}, std::nullopt);
    CHECK(rule.pattern.empty());
    cycle_pattern_cell(rule, {0, -3}, "rock");
    CHECK(rule.reach() == 3);
    crop_pattern(rule, 2);
    CHECK(rule.pattern.empty());
}

TEST_CASE("clicks on the sheet switch a rule's tiles, and a tile's joins") {
    TileRule rule = new_tile_rule();
    CHECK(switch_rule_choice(rule, {1, 3}, {0, 3}) == std::size_t{0});
    CHECK(rule.choices.at(0).tiles == Points{{3, 0}, {3, 1}});
    switch_rule_choice(rule, {0, 0}, {20, 20});
    switch_rule_choice(rule, {0, 3}, {1, 3});
    CHECK(rule.choices.empty());

    TileSet set;
    switch_join(set, {2, 1}, joins::left);
    switch_join(set, {2, 1}, joins::below);
    CHECK(set.tiles == std::vector<JoiningTile>{{{2, 1}, joins::left | joins::below}});
}

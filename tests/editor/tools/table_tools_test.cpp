#include "core/level/geometry.h"
#include "core/level/kind_fields.h"
#include "editor/tools/canvas.h"
#include "editor/tools/picking.h"
#include "tests/support/check.h"
#include "tests/support/levels.h"

using namespace apsis;
using namespace apsis::test;

namespace {

/// The tools on one level, with nothing else of the editor.
struct Easel {
    Easel(const Level& level, std::string_view tool) : document(LevelFile{.level = level}) {
        canvas.choose(editing(), find_tool(tool));
    }

    Editing editing() { return {document, cache, options, {}, layers, pins, options.tiles}; }
    std::string hint(Vec2 at) { return canvas.hint(editing(), {at}); }
    void press_and_move(Vec2 from, Vec2 to) {
        canvas.press(editing(), {from});
        canvas.move(editing(), {to});
    }
    void drag(Vec2 from, Vec2 to) {
        press_and_move(from, to);
        canvas.release(editing(), {to});
    }

    Document document;
    SpatialCache cache;
    ToolOptions options;
    LayerView layers;
    Pins pins;
    apsis::Canvas canvas;
};

Level tiles_on_a_layer_of_their_own() {
    const Tiles tiles{.solid = true, .map = TileMap({{.color = "#112233"}}, {{{0, 0}}})};
    return {{.layers = {{"main", "Main"}, {"rock", "Rock"}}}, {{.id = "tiles", .kind = tiles, .layer = "rock"}}};
}

Level things_to_wire() {
    return flat({{"box", Crate{}, {0, 0}},
                 {"button", Button{}, {200, 0}},
                 {"door", Door{}, {400, 0}},
                 {"pad", Pad{}, {600, 0}}});
}

}  // namespace

TEST_CASE("no tile tool works while the tiles are hidden or locked, and the hint says which") {
    const Level level = tiles_on_a_layer_of_their_own();
    for (const Tool& tool : tile_tools()) {
        CAPTURE(std::string(tool.id));
        for (const bool hidden : {true, false}) {
            Easel easel(level, tool.id);
            (hidden ? easel.layers.hidden : easel.layers.locked).insert("rock");
            easel.document.select({{"tiles"}});
            easel.drag({5, 5}, {150, 70});
            CHECK(easel.document.level() == level);
            CHECK(easel.options.tiles == ToolOptions().tiles);
            CHECK(easel.hint({5, 5}) ==
                  (hidden ? "The tiles are on the layer \"Rock\", which is hidden. Show it in the outliner."
                          : "The tiles are on the layer \"Rock\", which is locked. Unlock it in the outliner."));
        }
    }
}

TEST_CASE("painting goes to the tile layer that is open, and makes one only in a level that has none") {
    Easel open(tiles_on_a_layer_of_their_own(), "tiles");
    open.drag({40, 5}, {70, 5});
    CHECK(open.document.level().entities().size() == 1);
    CHECK(open.document.level().entities().find("tiles")->as<Tiles>()->map.tiles().size() == 3);

    Easel bare(Level(), "tiles");
    bare.drag({40, 5}, {70, 5});
    CHECK(bare.document.level().entities().of(kinds_of<Tiles>).size() == 1);
}

TEST_CASE("the Wire tool says that a crate gives no signal, before the press and all through the drag") {
    Easel easel(things_to_wire(), "wire");
    const std::string reason =
        "This crate gives no signal · Start a wire at a button, a trigger, a pickup or an enemy, or a link at a pad";
    CHECK(easel.hint({0, 0}) == reason);
    easel.press_and_move({0, 0}, {400, 0});
    CHECK(easel.hint({400, 0}) == reason);
    easel.canvas.release(easel.editing(), {{400, 0}});
    CHECK_FALSE(easel.canvas.busy());
    CHECK(easel.document.level() == things_to_wire());
}

TEST_CASE("a wire or a link that is dragged onto what cannot take it says so") {
    Easel wiring(things_to_wire(), "wire");
    wiring.press_and_move({200, 0}, {0, 0});
    CHECK(wiring.hint({}) ==
          "This crate takes no signal · Go on to a door, a platform, a mover, a pad, a well or a zone · Esc cancels");
    wiring.canvas.move(wiring.editing(), {{400, 0}});
    CHECK(wiring.hint({}) == "Release to wire them · Esc cancels");

    Easel linking(things_to_wire(), "wire");
    linking.press_and_move({600, 0}, {400, 0});
    CHECK(linking.hint({}) == "This door is not a pad · Go on to another pad · Esc cancels");
}

TEST_CASE("each kind that asks for a tool has one, and what that places can be picked") {
    for (const KindInfo& kind : known_kinds()) {
        if (!kind.tool) continue;
        CAPTURE(std::string(kind.key));
        Easel easel(Level(), kind.key);
        easel.drag({64, 32}, {64, 32});
        const Entity* placed = easel.document.selected();
        REQUIRE(placed != nullptr);
        CHECK(placed->kind == kind.blank.kind);
        const Vec2 on_its_edge = silhouette_of(*placed, {}).front().front();
        CHECK(entity_at(easel.editing(), {on_its_edge}, has_place) == placed);
    }
}

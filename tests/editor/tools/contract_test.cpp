#include "core/level/types.h"
#include "editor/commands/mode_commands.h"
#include "editor/commands/prefab_commands.h"
#include "editor/commands/tab_commands.h"
#include "editor/commands/workshop_commands.h"
#include "editor/document/edits.h"
#include "editor/tools/tile_tools.h"
#include "tests/editor/desk.h"
#include "tests/support/check.h"

using namespace apsis;
using namespace apsis::test;

namespace {

Level bench_level() {
    Level level = flat({spawn_at({-500, -17}),
                        block("rock", -900, 0, 900, 200),
                        {"b", Button{}, {0, -3}},
                        {"d", Door{}, {304, -48}},
                        {"t", Tiles{.map = TileMap({{.color = "#ffffff"}}, {{{-7, 4}}})}}});
    change_settings(level, [](Settings& settings) {
        settings.sprites["flat"] = {"", {256, 96}, {{{0, 16}, {256, 16}}}};
        settings.types = SharedValue<TypeSet>::of({.types = {SharedType::of({"chest", "Chest"})}});
    });
    return level;
}

struct Stroke {
    Vec2 from;
    Vec2 to;
};

/// Takes up the tool, and presses and drags so that it has something to commit.
Stroke begin_gesture(Desk& desk, const Tool& tool) {
    Stroke stroke{{128, -200}, {192, 48}};
    if (tool.shelf == Tool::Shelf::workshop) {
        open_workshop(desk.state, "flat");
        stroke = {{0, 16}, {64, 48}};
    }
    if (tool.shelf == Tool::Shelf::prefabs) choose_prefab(desk.state, desk.state.toolbox.prefabs.at(0));
    desk.state.toolbox.options.type = "chest";
    desk.state.toolbox.canvas.choose(desk.state.editing(), tool);
    if (tool.id == "select" || tool.id == "wire") stroke = {{0, -3}, {304, -48}};
    if (tool.id == "arcs") stroke.from = {128, 0};
    if (tool.id == "transform") {
        desk.select({{"d"}});
        stroke.from = frame_handles(desk.state.editing(), {}).at(1).at;
    }
    desk.press(stroke.from);
    desk.move(stroke.to);
    REQUIRE(desk.state.toolbox.canvas.busy());
    return stroke;
}

}  // namespace

TEST_CASE(
    "with every tool, Esc, undo, Delete, play, another tab and lost focus each end a gesture and restore the level") {
    for (const Tool& tool : all_tools()) {
        for (const std::string interruption : {"Esc", "Ctrl+Z", "Delete", "F5", "Ctrl+N", "focus"}) {
            CAPTURE(std::string(tool.id));
            CAPTURE(interruption);
            Desk desk(bench_level());
            const Stroke stroke = begin_gesture(desk, tool);
            if (interruption == "focus") {
                cancel_gesture(desk.state);
            } else {
                desk.key(interruption);
            }
            CHECK_FALSE(desk.state.toolbox.canvas.busy());
            desk.release(stroke.to);
            switch_to_tab(desk.state, 0);
            CHECK(desk.state.tab().pins.empty());
            CHECK(desk.level() == bench_level());
            CHECK_FALSE(desk.state.document().previewing());
            CHECK_FALSE(desk.state.document().unsaved());
        }
    }
}

TEST_CASE("with every tool, a gesture is one step, and leaves no error") {
    for (const Tool& tool : all_tools()) {
        CAPTURE(std::string(tool.id));
        Desk desk(bench_level());
        const Stroke stroke = begin_gesture(desk, tool);
        CHECK_FALSE(desk.state.toolbox.canvas.hint(desk.state.editing(), {}).empty());
        CHECK_FALSE(desk.editor.compose({{stroke.to}, true}).scene.parts.empty());
        desk.release(stroke.to);
        desk.key("Enter");
        const Level after = desk.level();
        CHECK_FALSE(desk.state.toolbox.canvas.busy());
        CHECK(desk.state.document().history().steps().size() ==
              (tool.id == "ruler" || tool.id == "arcs" || tool.id == "tile_picker" || selects_tiles(tool) ? 1 : 2));
        CHECK_FALSE(has_errors(check_level(after)));
        desk.key("Ctrl+Z");
        CHECK(desk.level() == bench_level());
        desk.key("Ctrl+Y");
        CHECK(desk.level() == after);
    }
}

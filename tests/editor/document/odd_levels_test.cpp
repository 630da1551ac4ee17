#include "tests/support/check.h"

#include "core/base/limits.h"
#include "core/level/geometry.h"
#include "editor/commands/layer_commands.h"
#include "editor/commands/save_commands.h"
#include "editor/document/booleans.h"
#include "editor/document/clip.h"
#include "editor/document/edits.h"
#include "tests/editor/desk.h"

using namespace apsis;
using namespace apsis::test;

TEST_CASE("solids that share an id are carved, copied and deleted one by one") {
    const Level level = flat({block("a", 0, 0, 10, 10), block("a", 20, 0, 100, 10), block("a", 200, 0, 210, 10)});
    const Selection all{{"a", 0}, {"a", 1}, {"a", 2}};
    Edit carved{level, all};
    carve_selection(carved, {{{-5, -5}, {50, -5}, {50, 15}, {-5, 15}}});
    CHECK(carved.level.entities().size() == 2);
    CHECK(bounds_of(*carved.level.entities().find("a"), level.settings()) == Box{{50, 0}, {100, 10}});

    Edit pasted{flat({})};
    paste(pasted, clip_of(level, all), {});
    CHECK(pasted.selection.size() == 3);
    CHECK(std::ranges::count(pasted.level.entities(), 0, &Entity::twin) == 3);
}

TEST_CASE("an id that is used twice does not make a delete copy the level") {
    Entities entities{block("twin", 0, 0, 1, 1), block("twin", 0, 0, 1, 1)};
    for (int i = 0; i < 1000; ++i) entities.push_back(block("b" + std::to_string(i), 0, 0, 1, 1));
    const Level level = flat(entities);
    Edit edit{level, {{"twin", 0}}};
    delete_selection(edit);
    CHECK(edit.level.entities().find("twin") != nullptr);
    CHECK(edit.level.entities().find("b5") == level.entities().find("b5"));
}

TEST_CASE("art that is pasted after its layer has gone brings that layer back once") {
    Edit edit{flat({})};
    const std::string sky = add_layer(edit.level, {"", "Sky", {0.5, 0.5}}, true);
    for (const char* id : {"a", "b", "c"}) edit.level.put({.id = id, .kind = Decor{}, .layer = sky});
    const Level clip = clip_of(edit.level, {{"a"}, {"b"}, {"c"}});
    change_layers(edit.level, [](std::vector<Layer>& layers) { layers.erase(layers.begin()); });
    paste(edit, clip, {{}, true});
    CHECK(edit.level.settings().layers.size() == 2);
}

TEST_CASE("a level that could not be read again is not saved") {
    Desk desk(flat({{"big", Solid{Points(limits::points_in_shape + 1)}}}));
    desk.editor.run([](EditorState& state) { save(state); });
    desk.choose("a");
    CHECK(has(desk.question(), "100,000"));
    CHECK_FALSE(files::exists(desk.scratch.path("a.level.json")));
}

TEST_CASE("Delete takes the entity that was selected after a key of the jump") {
    Desk desk(flat({spawn_at(), floor_block(), {"coin", Pickup{}}}));
    desk.state.screen.selected_keys = {1};
    desk.select({{"coin"}});
    desk.editor.advance(0);
    desk.act("edit.delete");
    CHECK(desk.level().entities().find("coin") == nullptr);
}

TEST_CASE("history tells when it has dropped steps") {
    History history(flat({}), 30'000);
    for (int i = 0; i < 8; ++i) {
        if (i < 2) CHECK_FALSE(history.has_dropped_steps());
        history.push({{"Step"}, {flat({block("a", 0, 0, 1, i + 1)})}});
    }
    CHECK(history.has_dropped_steps());
}

#include "tests/gui/driver.h"
#include "tests/support/check.h"
#include "tests/support/typed_cave.h"

using namespace apsis;
using namespace apsis::test;

namespace {

void enter_text(Driver& editor, const std::string& widget, const std::string& text) {
    editor.click(widget);
    editor.type(text);
    editor.key("Return");
}

}  // namespace

TEST_CASE("a type is defined in its panel, placed from the palette, and given a value of its own") {
    const Scratch folder;
    const std::string path = folder.write("one.level.json", write_level(flat({spawn_at(), floor_block()})));
    Driver editor({path});
    editor.click("menu.Level");
    editor.click("menu.type.new");
    enter_text(editor, "type.name", "Chest");
    editor.click("type.add_field");
    editor.click("type.add_field.int");
    editor.type("gold");
    editor.key("Return");
    enter_text(editor, "type.field.default", "25");

    editor.click("palette.types");
    editor.click("palette.type.Chest");
    editor.click(editor.place({96, -64}));
    enter_text(editor, "field.property.gold", "40");
    editor.click(editor.place({-96, -64}));
    enter_text(editor, "field.property.gold", "7");
    editor.click("field.property.gold.revert");
    enter_text(editor, "type.field.name", "coins");
    editor.key("ctrl+s");
    editor.wait_until("both files are saved", [&] {
        return has(folder.read("one.level.json"), "coins") && files::is_file(folder.path("game.types.json"));
    });

    const Level level = load_level(path).value().level;
    std::map<double, const Entity*> chests;
    for (const Entity* chest : level.entities().of(kinds_of<Marker>)) chests[chest->position.x] = chest;
    REQUIRE(chests.size() == 2);
    CHECK(items_of(level, chests.at(96)->id, "coins") == FieldItems{40.0});
    CHECK(items_of(level, chests.at(-96)->id, "coins") == FieldItems{25.0});
    CHECK(own_properties(*chests.at(-96)).size() == 0);
}

TEST_CASE("arrows and Delete over an open list leave the level alone") {
    const Scratch folder;
    const Level level = flat({spawn_at(), floor_block(), {"sign", Marker{}, {96, -64}}});
    Driver editor({folder.write("saved.level.json", write_level(level))});
    editor.click(editor.place({96, -64}));
    editor.click("menu.Level");
    editor.key("Down");
    editor.key("Delete");
    editor.key("Escape");
    editor.key("Right");
    editor.key("ctrl+s");
    editor.wait_until("the nudge is saved", [&] { return has(folder.read("saved.level.json"), "[97, -64]"); });
}

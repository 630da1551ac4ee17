#include "core/base/files.h"
#include "core/base/text.h"
#include "core/format/level_file.h"
#include "tests/gui/driver.h"
#include "tests/support/check.h"

using namespace apsis;
using namespace apsis::test;

namespace {

const Entity& entity_in(const Level& level, const std::string& id) {
    REQUIRE(level.entities().find(id) != nullptr);
    return *level.entities().find(id);
}

Names mouse_to(Vec2 screen) {
    return {"mousemove", number_text(screen.x, 0), number_text(screen.y, 0)};
}

void run_command(Driver& editor, const std::string& words) {
    editor.key("ctrl+k");
    editor.type(words);
    editor.key("Return");
}

}  // namespace

TEST_CASE("after a kill, the next start offers the unsaved work back") {
    Driver editor;
    editor.key("ctrl+n");
    editor.click("level.name");
    editor.type("Sketch");
    editor.key("Return");
    editor.wait_until("the recovery copy", [&] {
        const auto entries =
            files::list(editor.scratch.path(".state/apsis/recovery")).value_or(std::vector<files::Entry>{});
        return std::ranges::any_of(entries, [](const files::Entry& entry) { return entry.name.ends_with(".json"); });
    });
    editor.crash_and_restart();
    editor.click("answer.Recover");
    CHECK(editor.report().find("title")->text == "Sketch");
    CHECK(editor.report().find("unsaved")->flag);
    CHECK(editor.number("tabs") == 1);
}

TEST_CASE("a file that changes outside is reloaded with no input at all") {
    Driver editor;
    editor.saved_level();
    editor.scratch.write("saved.level.json", level_text(R"("entities": [{"id": "s", "kind": "spawn"}])"));
    editor.wait_until("the reload", [&] { return editor.number("entities") == 1; });
    CHECK_FALSE(editor.report().find("unsaved")->flag);
}

TEST_CASE("a number is dragged as one step, Esc or lost focus cancels a drag, and F5 uses what is being typed") {
    Driver editor;
    editor.click("entity.home");
    const Vec2 field = editor.widget("field.position.x");
    const Level before = editor.saved_level();
    editor.drag(field, field + Vec2{40, 0});
    CHECK(entity_in(editor.saved_level(), "home").position.x == entity_in(before, "home").position.x + 40);
    editor.key("ctrl+z");
    for (const Vec2 from : {field, editor.place(entity_in(before, "home").position)}) {
        editor.send(mouse_to(from));
        editor.send({"mousedown", "1", "mousemove_relative", "60", "0"});
        if (from == field) {
            editor.key("Escape");
        } else {
            // With no window manager, the focus is given and then taken by hand.
            editor.send({"search", "--class", "Apsis", "windowfocus", "--sync", "mousemove_relative", "1", "0"});
            editor.send({"search", "--maxdepth", "0", "", "windowfocus", "mousemove_relative", "1", "0"});
        }
        editor.send({"mousemove_relative", "9", "0", "mouseup", "1"});
    }
    editor.send({"search", "--class", "Apsis", "windowfocus", "--sync", "mousemove_relative", "1", "0"});
    CHECK(editor.saved_level() == before);

    editor.click("entity.start");
    editor.click("field.position.x");
    editor.type("20*1,5\t-900");
    editor.key("F5");
    CHECK(editor.player().x == 30);
    CHECK(editor.player().y < -200);
}

TEST_CASE("several entities are edited at once, renamed, given properties, and pasted into another tab") {
    Driver editor;
    editor.click("entity.home");
    editor.key("F2");
    editor.type("Base");
    editor.key("Return");
    editor.send({"keydown", "shift"});
    editor.click("entity.ember");
    editor.send({"keyup", "shift"});
    editor.click("field.radius");
    editor.type("/=2");
    editor.click("field.add_property");
    editor.click("field.add_property.int");
    editor.type("size");
    editor.key("Tab");
    editor.type("6*7");
    editor.key("Return");
    editor.key("ctrl+c");
    editor.key("ctrl+n");
    run_command(editor, "paste in place");
    const Level level = editor.saved_level();
    INFO(write_level(level));
    std::map<std::string, double> radii;
    for (const Entity& entity : level.entities()) {
        if (!entity.is<Well>()) continue;
        radii[entity.name] = pull_of(entity)->radius;
        CHECK(entity.properties.back() == Property{"size", Property::Type::integer, 42.0});
    }
    CHECK(radii == std::map<std::string, double>{{"Base", 48}, {"Ember", 30}});
}

TEST_CASE("under other keyboard layouts, text is saved as typed and shortcuts follow the letter") {
    struct Layout {
        explicit Layout(const char* name) { REQUIRE(run_program({"setxkbmap", name}) == 0); }
        ~Layout() { run_program({"setxkbmap", "us"}); }
    };
    // The numbers are key codes, which stand for places on the keyboard.
    const auto typed_under = [](const char* name, const Names& keys, const std::string& undo) {
        Driver editor;
        const Layout layout(name);
        editor.click("entity.ember");
        editor.key("Delete");
        editor.key(undo);
        CHECK_FALSE(editor.report().find("unsaved")->flag);
        editor.click("field.name");
        for (const std::string& key : keys) editor.key(key);
        editor.key("Return");
        const Layout back("us");
        return entity_in(editor.saved_level(), "ember").name;
    };
    CHECK(typed_under("ru", {"shift+46", "44", "55"}, "ctrl+52") == "Дом");
    CHECK(typed_under("fr", {"11", "28", "11"}, "ctrl+25") == "été");
}

TEST_CASE("a shortcut is changed in the sheet, and a problem is mended from its row") {
    Driver editor;
    editor.key("F1");
    editor.click("shortcut.file.new");
    editor.key("F4");
    editor.key("Escape");
    editor.key("F4");
    editor.click("tab.Problems");
    CHECK(editor.number("problems") == 1);
    editor.click("problem.0.fix");
    CHECK(editor.number("problems") == 0);
}

TEST_CASE("at 150% and 200%, padding, text, handles and clicks all follow") {
    Driver editor;
    editor.key("ctrl+n");
    editor.click("tool.hazard");
    editor.click(editor.place({192, -160}));
    editor.key("Escape");
    const double pitch = editor.widget("field.angle").y - editor.widget("field.position.x").y;
    const double menu = editor.widget("menu.Help").x;
    for (const double scale : {1.5, 2.0}) {
        editor.key("ctrl+alt+equal");
        editor.key("ctrl+alt+equal");
        editor.key("f");
        REQUIRE(editor.number("scale") == scale);
        CHECK_NEAR(editor.widget("field.angle").y - editor.widget("field.position.x").y, pitch * scale, 1.5);
        CHECK_NEAR(editor.widget("menu.Help").x, menu * scale, 12);
        // The handle on its right side is taken from 7 px of the interface away, which is out of reach unless it has
        // grown too.
        const double width = scale == 1.5 ? 48 : 64;
        const Vec2 grip = editor.widget("viewport") + Vec2{width / 2 * editor.number("zoom") + 7 * scale, 0};
        editor.drag(grip, grip + Vec2{16 * editor.number("zoom"), 0});
    }
    const Level level = editor.saved_level();
    CHECK(std::any_of(level.entities().begin(), level.entities().end(),
                      [](const Entity& e) { return e.is<Hazard>() && e.as<Hazard>()->size.x == 80; }));
}

#include <chrono>
#include <thread>

#include "core/format/level_file.h"
#include "tests/gui/driver.h"

using namespace apsis;
using namespace apsis::test;

TEST_CASE("typed text lands on the entity that it was typed for, and stays text") {
    Driver editor;
    editor.click("entity.home");
    editor.click("field.name");
    editor.type("50%s ##x");
    editor.click("field.radius");
    editor.type("80,5");
    editor.click("entity.ember");
    editor.click("field.radius");
    editor.type("wide");
    editor.key("Return");
    CHECK(has(editor.report().find("notice")->text, "needs a number"));
    editor.click("field.priority");
    editor.type("9");
    editor.key("Escape");
    editor.click("field.strength");
    editor.type("1234");

    const Level level = editor.saved_level();
    const Entity& home = *level.entities().find("home");
    const Pull& ember = *pull_of(*level.entities().find("ember"));
    CHECK(home.name == "50%s ##x");
    CHECK(pull_of(home)->radius == 80.5);
    CHECK(ember.radius == 60);
    CHECK(ember.priority == 1);
    CHECK(ember.strength == 1234);
}

TEST_CASE("no quick click or key is lost") {
    Driver editor;
    const double before = editor.report().find("entities")->number;
    editor.key("k");
    Names burst;
    for (int i = 0; i < 10; ++i)
        burst.insert(burst.end(), {"mousemove", std::to_string(400 + 40 * i), "560", "click", "--delay", "0", "1"});
    editor.send(burst);
    CHECK(editor.report().find("entities")->number == before + 10);
    editor.send({"key", "--delay", "8", "--repeat", "10", "ctrl+z"});
    CHECK_FALSE(editor.report().find("unsaved")->flag);
}

TEST_CASE("quitting with unsaved work asks, and left alone the editor draws nothing") {
    Driver editor;
    editor.key("ctrl+a");
    const double frame = editor.report().find("frame")->number;
    std::this_thread::sleep_for(std::chrono::milliseconds(1600));
    CHECK(editor.report().find("frame")->number == frame);

    editor.key("Delete");
    editor.key("ctrl+q");
    editor.click("answer.Cancel");
    CHECK_FALSE(editor.has_ended());
    editor.key("ctrl+q");
    editor.click("answer.Don't save");
    editor.wait_until("the editor to end", [&] { return editor.has_ended(); });
}

TEST_CASE("in play, Space jumps and presses no button, and a dragged key changes the jump for good") {
    Driver editor;
    editor.click("play.toggle");
    editor.wait_until("the ground", [&] { return editor.play("grounded").flag; });
    editor.key("F7");
    editor.send({"keydown", "space", "key", "F10", "F10", "keyup", "space"});
    CHECK(editor.play("paused").flag);
    CHECK(!editor.play("grounded").flag);

    const Vec2 key = editor.widget("curve.key1");
    editor.drag(key, key + Vec2{0, 30});
    editor.key("F5");
    CHECK(editor.saved_level().settings().player.jump.keys.at(1).value < 0.7);
}

TEST_CASE("a crate is grappled with the mouse and E") {
    Driver editor({source_path("samples/levels/heavy-lifting.level.json")});

    const Vec2 start = editor.place({152, -16});
    editor.send({"mousemove", std::to_string(static_cast<int>(start.x)), std::to_string(static_cast<int>(start.y)),
                 "key", "F6"});
    editor.wait_until("the camera", [&] {
        return std::abs(as_vector(*editor.report().find("view_centre")).x - editor.player().x) < 1;
    });
    editor.click(editor.place({262, -162}));
    editor.key("e");
    editor.wait_until("the crate", [&] { return editor.play("holding").text == "key"; });
}

TEST_CASE("--screenshot writes a picture, and an unreadable level is an error") {
    const Scratch scratch;
    setenv("XDG_CONFIG_HOME", scratch.folder().c_str(), 1);
    CHECK(run_program({APSIS_EDITOR, "--screenshot", scratch.path("shot.png")}) == 0);
    CHECK(scratch.read("shot.png").size() > 50'000);
    CHECK(run_program({APSIS_EDITOR, scratch.write("bad.level.json", "{"), "--screenshot", scratch.path("none.png")}) ==
          2);
}

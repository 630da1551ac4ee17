#include "core/base/text.h"
#include "tests/gui/driver.h"
#include "tests/support/check.h"

using namespace apsis;
using namespace apsis::test;

TEST_CASE("the verdict follows an edit and its undo, and a click on it plays the route") {
    Driver editor;
    const auto wait_for = [&](const std::string& words) {
        editor.wait_until(words, [&] { return editor.report().find("verdict")->text.starts_with(words); });
    };
    editor.click("verdict");
    wait_for("Beatable in");
    editor.click("outliner.filter");
    editor.type("wire");
    editor.key("Return");
    editor.click(editor.widget("layer0") + Vec2{0, 52});
    editor.key("Delete");
    wait_for("Cannot be beaten");
    editor.key("ctrl+z");
    wait_for("Beatable in");
    const Vec2 pill = editor.widget("verdict");
    REQUIRE(run_program({"xdotool", "mousemove", number_text(pill.x, 0), number_text(pill.y, 0), "click", "1"}) == 0);
    editor.widget("timeline.play_on");
}

TEST_CASE("a typed figure sets the jump, and holding R takes play back") {
    Driver editor;
    editor.click("figure.top");
    editor.type("150");
    editor.key("F5");
    editor.wait_until("some play", [&] { return editor.play("tick").number > 40; });
    editor.send({"keydown", "r"});
    editor.wait_until("the start", [&] { return editor.play("tick").number == 0; });
    editor.send({"keyup", "r"});
    editor.key("F5");
    CHECK(editor.saved_level().settings().player.jump.height == 150);
}

TEST_CASE(
    "a click switches a move on and shows its settings, another goes back to them, and its cross switches it off") {
    Driver editor;
    editor.click("move.dash_distance");
    editor.click("feel.dash_time");
    editor.type("0.25");
    editor.key("Return");
    editor.click("move.air_jumps");
    editor.click("feel.air_jumps.off");
    editor.click("move.dash_distance");
    editor.click("feel.dash_time");
    editor.key("Escape");
    const Player player = editor.saved_level().settings().player;
    CHECK(player.has_dash());
    CHECK(player.dash_time == 0.25);
    CHECK(player.air_jumps == 0);
}

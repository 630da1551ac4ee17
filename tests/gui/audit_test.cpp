#include "core/base/text.h"
#include "core/format/level_file.h"
#include "tests/gui/driver.h"
#include "tests/support/check.h"

using namespace apsis;
using namespace apsis::test;

TEST_CASE("a trap turns the verdict, is played from, and is marked as meant in the Audit panel") {
    const Scratch folder;
    const Level pit = flat({spawn_at(),
                            block("floor", -64, 0, 64, 400),
                            block("bottom", 64, 300, 128, 400),
                            block("on", 128, 0, 256, 400),
                            {"exit", Goal{}, {224, -24}}});
    Driver editor({folder.write("pit.level.json", write_level(pit))});
    const auto wait_for = [&](const std::string& words) {
        editor.wait_until(words, [&] { return editor.report().find("verdict")->text.ends_with(words); });
    };
    CHECK(editor.report().find("widgets")->find("tab.Audit") == nullptr);
    editor.click("menu.Solve");
    editor.click("menu.solver.findings");
    wait_for("1 trap");

    // No frame is settled during play, so this click is not waited for.
    const Vec2 play = editor.widget("finding.play");
    REQUIRE(run_program({"xdotool", "mousemove", number_text(play.x, 0), number_text(play.y, 0), "click", "1"}) == 0);
    editor.wait_until("play", [&] { return editor.report().find("play")->find("tick") != nullptr; });
    CHECK_NEAR(editor.player().y, 300 - tall, 1);
    editor.key("F5");

    editor.click("finding.trap");
    wait_for(" s");
    editor.key("ctrl+z");
    wait_for("1 trap");
}

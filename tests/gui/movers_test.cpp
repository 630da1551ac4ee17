#include "core/level/motion/forecast.h"
#include "tests/gui/driver.h"
#include "tests/support/check.h"

using namespace apsis;
using namespace apsis::test;

TEST_CASE("a moon is sent round its planet, posed with the slider, and edited where it is seen") {
    const Scratch folder;
    const Level start = space({spawn_at({0, -113}), planet("sun", {0, 0}, 96), planet("moon", {240, 0}, 48)});
    const std::string path = folder.write("one.level.json", write_level(start));
    Driver editor({path});
    CHECK(editor.report().find("widgets")->find("time.track") == nullptr);
    editor.click(editor.place({240, 0}));
    editor.click("menu.Motion");
    editor.click("menu.motion.orbit");
    editor.click(editor.place({20, 20}));
    editor.click("mover.period");
    editor.type("8\n");

    editor.click("time.track");
    editor.click("time.moment");
    editor.type("4\n");
    editor.key("Escape");
    editor.click(editor.place({-240, 0}));
    editor.key("Up");
    editor.key("ctrl+s");
    editor.wait_until("it is saved", [&] { return has(folder.read("one.level.json"), "ellipse"); });

    const Level level = load_level(path).value().level;
    CHECK(level.entities().find("moon")->position == Vec2{240, -1});
    CHECK(distance(Forecast(level).posed(4).entities().find("moon")->position, {-240, -1}) < 0.05);
}

#include "tests/support/prefabs.h"
#include "core/format/level_file.h"
#include "tests/gui/driver.h"

using namespace apsis;
using namespace apsis::test;

TEST_CASE("a part is overridden, applied and edited in its prefab's tab, with the mouse") {
    const Scratch game;
    game.write("gate.prefab.json", gate_text());
    const std::string path = game.write("one.level.json", level_text(R"("gravity": [0, 1500], "entities": [
        {"id": "a", "kind": "instance", "prefab": "gate.prefab.json"},
        {"id": "b", "kind": "instance", "prefab": "gate.prefab.json", "position": [320, 0]}])"));
    Driver driver({path});
    driver.click(driver.place({64, -48}));
    driver.click("part.door");
    driver.key("shift+Up");
    driver.click("override.position.apply");
    driver.key("ctrl+s");
    driver.wait_until("the prefab is saved", [&] { return game.read("gate.prefab.json") != gate_text(); });
    CHECK(load_level(path)->level.entities().find("b/door")->position == Vec2{384, -64});
    CHECK_FALSE(has(game.read("one.level.json"), "overrides"));

    const Vec2 door = driver.place({384, -64});
    driver.send({"mousemove", number_text(door.x, 0), number_text(door.y, 0), "click", "--repeat", "2", "1"});
    driver.wait_until("the prefab opens", [&] { return driver.report().find("title")->text == "gate"; });
    CHECK(driver.number("problems") == 0);
}

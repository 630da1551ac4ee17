#include "tests/gui/driver.h"

using namespace apsis;
using namespace apsis::test;

TEST_CASE("a parent is changed by dragging in the outliner, which refuses a ring") {
    const Scratch game;
    const std::string path = game.write("one.level.json", level_text(R"("entities": [
        {"id": "home", "kind": "well", "solid": true, "range": 300},
        {"id": "start", "kind": "spawn", "position": [0, -117]}])"));
    Driver driver({path});
    const auto saves = [&](bool with_parent) {
        driver.key("ctrl+s");
        driver.wait_until("the level is saved",
                          [&] { return has(game.read("one.level.json"), R"("parent": "home")") == with_parent; });
    };
    driver.drag(driver.widget("entity.start"), driver.widget("entity.home"));
    driver.widget("fold.home");
    driver.drag(driver.widget("entity.home"), driver.widget("entity.start"));
    saves(true);
    CHECK_FALSE(has(game.read("one.level.json"), R"("parent": "start")"));

    driver.drag(driver.widget("entity.start"), driver.widget("family.Gravity"));
    saves(false);
}

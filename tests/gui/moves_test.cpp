#include "core/format/level_file.h"
#include "tests/gui/driver.h"
#include "tests/support/check.h"

using namespace apsis;
using namespace apsis::test;

TEST_CASE("real keys climb a ladder, and dash with X and with Shift") {
    const Scratch scratch;
    const std::string path = scratch.path("a.level.json");
    const Entity ladder{"ladder", Ladder{{32, 100}}, {0, -50}};
    REQUIRE(save_level(flat({spawn_at(), floor_block(), ladder}, {.dash_distance = 120}), path).has_value());
    Driver editor({path});
    editor.key("F5");

    editor.send({"keydown", "Up"});
    editor.wait_until("it stands on the ladder's top",
                      [&] { return editor.play("grounded").flag && editor.player().y < -100; });
    editor.send({"keyup", "Up"});

    editor.key("x");
    editor.wait_until("it has dashed off the top and landed", [&] { return editor.player().y > -tall - 1; });
    CHECK(editor.player().x > 120);

    // One tick at a time, so that the keys are down when the dash starts. Shift+W is a shortcut too.
    editor.key("F7");
    const double x = editor.player().x;
    editor.send({"keydown", "Shift_L", "keydown", "w", "keyup", "Shift_L"});
    for (int tick = 0; tick < 9; ++tick) editor.key("F10");
    editor.send({"keyup", "w"});
    CHECK_NEAR(distance(editor.player(), {x, -tall - 120}), 0, 1);
}

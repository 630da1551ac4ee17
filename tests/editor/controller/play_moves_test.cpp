#include "core/format/level_file.h"
#include "editor/commands/camera_commands.h"
#include "editor/commands/play_commands.h"
#include "tests/editor/desk.h"

using namespace apsis;
using namespace apsis::test;

TEST_CASE("while editing, all of a level's moves are named, and in play only those that the player has") {
    CHECK(!moves_to_name(Desk().state).can_dash);
    Desk desk(load_level(source_path("tests/fixtures/moves/gym.level.json"))->level);
    CHECK(moves_to_name(desk.state).can_dash);
    desk.key("F5");
    CHECK(moves_to_name(desk.state).can_climb);
    CHECK(!moves_to_name(desk.state).can_dash);
    desk.state.play()->control({.stick = {1, 0}});
    for (int tick = 0; tick < 20; ++tick) desk.key("F10");
    CHECK(moves_to_name(desk.state).can_dash);
}

TEST_CASE("the wheel zooms a run from what it shows, in a zone that zooms too") {
    Desk desk(flat({spawn_at(), floor_block(), {"zone", CameraZone{.zoom = 2}}}));
    desk.key("F5");
    Play& run = *desk.state.play();
    const auto settle = [&] {
        for (int frame = 0; frame < 50; ++frame) run.advance(0.1, {});
    };
    settle();
    CHECK_NEAR(run.camera.zoom, 2, 0.001);
    zoom_view(desk.state, 2.5, {});
    settle();
    CHECK_NEAR(run.camera.zoom, 2.5, 0.001);
}

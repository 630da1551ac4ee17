#include "core/base/files.h"
#include "core/format/level_file.h"
#include "editor/commands/export_commands.h"
#include "editor/commands/play_commands.h"
#include "editor/commands/time_commands.h"
#include "editor/view/view.h"
#include "tests/editor/command.h"
#include "tests/editor/desk.h"
#include "tests/support/motion.h"

using namespace apsis;
using namespace apsis::test;

namespace {

/// Its moon goes a quarter of the way round, from (500, 0) to (0, 500), in a second.
Level quick_orbit() {
    return space(moon_on_arm({.spin = 90}, {{"exit", Goal{}, {0, 900}}}));
}

void stand_for(Desk& desk, int ticks) {
    desk.key("F5");
    for (int i = 0; i < ticks; ++i) desk.editor.advance(tick_seconds + 1e-9);
}

/// Where the view draws the moon's rim.
Points drawn_moons(Desk& desk) {
    desk.state.tab().camera = {.zoom = 0.5};
    Points centres;
    for (const auto& part : compose_view(desk.state, desk.state.editing(), {}).scene.parts) {
        for (const Shape& shape : *part) {
            const auto* ring = std::get_if<Ring>(&shape);
            if (ring && ring->radius == 78) centres.push_back(ring->centre);
        }
    }
    return centres;
}

void check_moon_is_only_at(Desk& desk, Vec2 place) {
    const Points moons = drawn_moons(desk);
    REQUIRE(moons.size() == 1);
    CHECK(distance(moons[0], place) < 1e-6);
}

}  // namespace

TEST_CASE("in a held run, a moon is picked and dragged where it is seen, and the run goes on with it there") {
    Desk desk(quick_orbit());
    stand_for(desk, 60);
    desk.editor.run(hold_play);
    desk.editor.catch_up();
    check_moon_is_only_at(desk, {0, 500});
    desk.click({20, 520});
    CHECK(desk.selected().id == "moon");

    desk.drag({20, 520}, {20, 620});
    const Vec2 at_rest = desk.entity("moon").position;
    CHECK(distance(at_rest, {600, 0}) < 16);
    check_moon_is_only_at(desk, right_of(at_rest));
    desk.key("Ctrl+Z");
    CHECK(desk.entity("moon").position == Vec2{500, 0});

    desk.editor.run(toggle_pause);
    for (int i = 0; i < 60; ++i) desk.editor.advance(tick_seconds + 1e-9);
    CHECK(distance(desk.state.play()->state().player.body.centre, {-500, 80 + tall}) < 1);
    desk.key("F5");
    CHECK(desk.state.document().moment() == 0);
}

TEST_CASE("scrubbing the Timeline poses the world, and its start puts that back at rest") {
    Desk desk(quick_orbit());
    stand_for(desk, 130);
    desk.key("F5");
    desk.editor.finish_jobs();
    for (const int tick : {120, 60, 0}) {
        desk.editor.run([&](EditorState& state) { seek_to(state, tick); });
        desk.editor.catch_up();
        CHECK(desk.state.document().moment() == tick);
        check_moon_is_only_at(desk, direction(1.5 * tick) * 500);
    }
}

TEST_CASE("a picture and a probe show the moment that is asked for, from the editor as from the command") {
    Desk desk(quick_orbit());
    const std::string level = desk.save_as("orbit.level.json");
    const auto svg_with = [&](const std::string& flag) {
        const std::string out = desk.scratch.path("command.svg");
        REQUIRE(apsis_command({"export", level, "--to", "svg", "--out", out, flag}).status == 0);
        return *files::read(out);
    };
    CHECK(svg_with("--time=0") == svg_with("--strict"));
    CHECK(svg_with("--time=1") != svg_with("--time=0"));

    desk.editor.run([](EditorState& state) { pose_at(state.tab(), 60); });
    desk.editor.run(ask_about_picture);
    desk.editor.run([](EditorState& state) { browse_to_export_picture(state, true); });
    desk.choose(desk.scratch.path("editor.svg"));
    CHECK(*files::read(desk.scratch.path("editor.svg")) == svg_with("--time=1"));

    CHECK(has(apsis_command({"probe", level, "--gravity=0,0"}).out, "[1500, 0]"));
    CHECK(has(apsis_command({"probe", level, "--gravity=0,0", "--time=1"}).out, "[0, 1500]"));
    for (const char* wrong : {"--time=-1", "--time=nan", "--time=1e9"})
        CHECK(apsis_command({"probe", level, "--gravity=0,0", wrong}).status == 2);
    CHECK(apsis_command({"export", level, "--to", "tiled", "--out", desk.scratch.path("a.tmj"), "--time=1"}).status ==
          2);
}

#include "apsis/apsis.h"
#include "core/analysis/run.h"
#include "core/math/noise.h"
#include "core/play/backdrop_drift.h"
#include "core/play/play.h"
#include "tests/support/check.h"
#include "tests/support/glade.h"
#include "tests/support/levels.h"

using namespace apsis;
using namespace apsis::test;

namespace {

constexpr double art_pixel = 3;

Level snapping_level(Entities entities) {
    return with_art_changed(flat(std::move(entities)), [](Art& art) { art.options = {.camera_snap = art_pixel}; });
}

/// Where the player is drawn in a scene, by the last of its boxes, which is an eye.
double player_across(const Play& play, const Stage& stage) {
    return shapes_of_sort<RoundBox>(play.compose(stage, {})).back().box.pose.position.x;
}

std::size_t lines_in_play(const Level& level) {
    Stage stage;
    stage.show(level);
    return shapes_of_sort<Line>(Play(level, {}, {}).compose(stage, {})).size();
}

std::size_t lines_in_editing(const Level& level) {
    Stage stage;
    stage.show(level);
    Scene scene;
    stage.draw(scene, Camera{});
    stage.draw_wires(scene, Camera{}.visible());
    return shapes_of_sort<Line>(scene).size();
}

}  // namespace

TEST_CASE("a snapped camera keeps to the pixels, never steps back, and holds a running player still on screen") {
    const Level level = snapping_level({spawn_at(), block("floor", -100, 0, 9000, 50)});
    Stage stage;
    stage.show(level);
    Play snapped(level, {}, {});
    Play free(flat({spawn_at(), block("floor", -100, 0, 9000, 50)}), {}, {});
    Box on_screen;
    for (int frame = 0; frame < 900; ++frame) {
        const double before = snapped.camera.centre.x;
        for (Play* play : {&snapped, &free}) {
            play->control({.stick = {1, 0}});
            play->advance(1.0 / 144, {});
        }
        REQUIRE(std::remainder(snapped.camera.centre.x, art_pixel) == 0);
        REQUIRE(std::remainder(snapped.camera.centre.y, art_pixel) == 0);
        REQUIRE(snapped.camera.centre.x >= before);
        REQUIRE(distance(snapped.camera.centre, free.camera.centre) < 1.5 * art_pixel);
        if (frame > 600) on_screen.add(Vec2{player_across(snapped, stage) - snapped.camera.centre.x, 0});
    }
    CHECK(on_screen.size().x < 0.5);
}

TEST_CASE("the runtime's pilot snaps too, and leaves a camera where its game has put it") {
    const Scratch scratch;
    auto simulation = Simulation::load(write_glade(scratch));
    Pilot pilot({640, 360});
    pilot.settle(*simulation);
    CHECK(std::remainder(pilot.camera.centre.y, 2) == 0);
    pilot.camera.centre.x = 60;
    pilot.advance(*simulation, 0);
    CHECK(pilot.camera.centre.x == 60);
}

TEST_CASE("the backdrop passes by the camera's way on screen, and a lap of a planet leaves its height alone") {
    constexpr double radius = 200;
    const auto on_planet = [](int degrees) { return Camera{direction(degrees - 90) * radius, 1, direction(degrees)}; };
    const Vec2 origin = on_planet(0).centre;
    Vec2 drift;
    for (int degrees = 1; degrees <= 360; ++degrees) {
        drift = drifted_backdrop(drift, on_planet(degrees - 1), on_planet(degrees), origin);
        const Vec2 travelled = on_planet(degrees).centre - origin + drift;
        CHECK_NEAR(travelled.x, radians(degrees) * radius, 1);
        CHECK_NEAR(travelled.y, 0, 3);
    }
    CHECK(drifted_backdrop({}, {{0, 0}}, {{35, -900}}, origin) == Vec2{});
}

TEST_CASE("wires and door guides can be left out of play, but never out of editing") {
    const auto showing = [](bool wires, bool door_guides) {
        return with_art_changed(glade_level(),
                                [&](Art& art) { art.options = {.wires = wires, .door_guides = door_guides}; });
    };
    CHECK(lines_in_play(showing(false, true)) < lines_in_play(showing(true, true)));
    CHECK(lines_in_play(showing(true, false)) < lines_in_play(showing(true, true)));
    CHECK(lines_in_editing(showing(false, false)) == lines_in_editing(showing(true, true)));
}

TEST_CASE("a run goes on in another look with all of its past, and still replays") {
    const Level level = glade_level();
    Play play(level, {}, {});
    const auto push_the_crate = [&] {
        play.control({.stick = {-1, 0}});
        for (int tick = 0; tick < 50; ++tick) play.step_once({});
    };
    push_the_crate();
    Level plain = with_art_changed(level, [](Art& art) { art = {}; });
    plain.put({.id = "box", .kind = level.entities().find("box")->kind, .position = {-120, -16}, .skin = "none"});
    play.carry_over(plain);
    push_the_crate();

    CHECK_FALSE(play.retuned());
    CHECK(play.state().dynamic.props.at(0).position.x < -121);
    CHECK(run_replay(CompiledLevel(level), play.recording()).state.dynamic.props.at(0).position ==
          play.state().dynamic.props.at(0).position);
    play.seek(10);
    CHECK(play.state().tick == 10);
}

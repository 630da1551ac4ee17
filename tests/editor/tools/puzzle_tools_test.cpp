#include "core/level/kind_fields.h"

#include "tests/editor/desk.h"

using namespace apsis;
using namespace apsis::test;

TEST_CASE("dragging from one pad to another links them, and deleting one leaves the other sound") {
    Desk desk(flat({spawn_at({-500, -17}), floor_block()}));
    desk.use("pad");
    desk.click({0, -9});
    desk.click({320, -9});
    const std::string second = desk.selected().id;
    desk.drag({0, -4}, {320, -4});
    CHECK(*desk.selected().as<Pad>() == Pad{.mode = PadMode::teleport, .target = second});
    CHECK(desk.level().entities().find(second)->as<Pad>()->target == desk.selected().id);
    desk.key("Delete");
    CHECK(*desk.level().entities().find(second)->as<Pad>() == Pad{});
}

TEST_CASE("a launch pad's handle sets how high it throws, and a drag with the Solid tool makes a box") {
    Desk desk(flat({{"p", Pad{.mode = PadMode::launch}, {0, -4}}}));
    desk.click({0, -4});
    desk.drag(desk.handle("launch height"), {0, -120});
    CHECK(desk.selected().as<Pad>()->speed == 600);
    desk.use("solid");
    desk.drag({96, 0}, {224, 64});
    CHECK(desk.selected().as<Solid>()->points == Points{{-64, -32}, {64, -32}, {64, 32}, {-64, 32}});
}

TEST_CASE("a platform's path is drawn and edited on the canvas") {
    Desk desk(flat({spawn_at({-500, -17}), {"t", Trigger{}, {-200, 0}}}));
    desk.use("platform");
    desk.drag({0, 0}, {192, 0});
    desk.drag({232, 0}, {192, -96});
    desk.drag({96, 0}, {96, 64});
    CHECK(desk.selected().as<Platform>()->path == Points{{96, 64}, {192, 0}, {192, -96}});

    const std::string platform = desk.selected().id;
    desk.use("wire");
    desk.drag({-200, 0}, {0, 0});
    CHECK(*desk.selected().as<Wire>() == Wire{{"t"}, {platform}});
}

TEST_CASE("rooms snap edge to edge, and move with what is in them") {
    Desk desk(flat({spawn_at({1000, 0}), floor_block(), {"west", Room{}}}));
    desk.use("room");
    desk.click({1003, 22});
    const std::string east = desk.selected().id;
    CHECK(desk.selected().position == Vec2{960, 0});
    desk.use("select");
    desk.drag({1100, -270}, {147, -815});
    CHECK(desk.level().entities().find(east)->position == Vec2{0, -540});
    CHECK(desk.level().entities().find("start")->position == Vec2{40, -540});
    CHECK(desk.level().entities().find("floor")->position == Vec2{});
}

TEST_CASE("in play the camera keeps inside the room, and slides to the next") {
    Desk desk(
        flat({spawn_at({-100, -17}), floor_block(), {"west", Room{}, {-480, -200}}, {"east", Room{}, {480, -200}}}));
    desk.key("F5");
    const auto view_after = [&](int frames, Vec2 stick) {
        desk.state.play()->control({stick});
        for (int i = 0; i < frames; ++i) desk.editor.advance(tick_seconds);
        return desk.state.play()->camera.visible();
    };
    CHECK_NEAR(view_after(120, {}).max.x, 0, 0.5);
    const Box sliding = view_after(30, {1, 0});
    CHECK(sliding.min.x < -100);
    CHECK(sliding.max.x > 100);
    CHECK_NEAR(view_after(90, {}).min.x, 0, 0.5);
}

TEST_CASE("decor on a parallax layer stays where it is seen, and is picked there") {
    Desk desk(flat({spawn_at(), {"d", Decor{}, {1000, 0}}}));
    desk.state.tab().camera.centre = {1000, 0};
    desk.act("level.add_backdrop");
    const Settings settings = desk.level().settings();
    CHECK(settings.layers.at(settings.layer_of(*desk.level().entities().find("start"))).id == "main");
    desk.select({{"d"}});
    desk.set("layer", desk.level().settings().layers.front().id);
    desk.select({});
    desk.state.tab().camera.centre = {1400, 0};
    desk.click({1200, 0});
    CHECK(desk.selected().position == Vec2{500, 0});
    CHECK(desk.handle("size") == Vec2{1136, 0});
}

TEST_CASE("the mouse aims the grapple and the guns, and the run replays exactly") {
    Desk desk(flat({spawn_at(),
                    floor_block(),
                    {"c", Crate{}, {-100, -17}},
                    {"e", Enemy{.speed = 0, .weak_to = Gun::blue}, {200, -13}}}));
    desk.state.preferences.show_debug = true;
    desk.key("F5");
    Play& play = *desk.state.play();
    const auto act = [&](Vec2 at, Controls controls, bool firing) {
        play.point(play.camera.to_screen(at), firing);
        play.control(controls);
        play.step_once({});
        play.control({});
        play.point(play.camera.to_screen(at), false);
        for (int i = 0; i < 30; ++i) play.step_once({});
        CHECK_FALSE(desk.editor.compose({{}, true}).scene.parts.empty());
    };
    act({-100, -17}, {.grab = true}, false);
    CHECK(play.state().dynamic.held == 0);
    act({200, -13}, {.swap = true}, true);
    CHECK(play.state().dynamic.enemies[0].dead);
    CHECK(run_replay(play.compiled(), play.recording()).state.dynamic.props[0].position ==
          play.state().dynamic.props[0].position);
}

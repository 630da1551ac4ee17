#include "core/level/kind_fields.h"
#include "core/scene/gravity_overlay.h"
#include "core/scene/palette.h"
#include "core/scene/stage.h"
#include "core/scene/wires.h"
#include "tests/support/levels.h"

using namespace apsis;
using namespace apsis::test;

TEST_CASE("zooming keeps the point under the cursor, at any turn") {
    Camera camera{{10, 20}, 2, direction(30)};
    const Vec2 held = camera.to_world({100, 50});
    camera.zoom_about({100, 50}, 0.3);
    CHECK(distance(camera.to_screen(held), {100, 50}) < 1e-9);
}

TEST_CASE("a following camera turns with the player only if asked to") {
    for (const bool turning : {false, true}) {
        Camera camera;
        for (int i = 0; i < 200; ++i) camera.follow({500, 0}, {1, 0}, turning, tick_seconds);
        CHECK(distance(camera.centre, {500, 0}) < 30);
        CHECK(distance(camera.turn, turning ? Vec2{0, 1} : Vec2{1, 0}) < 1e-3);
    }
}

TEST_CASE("every kind but a wire has a look, even with only its defaults") {
    for (const KindInfo& kind : known_kinds()) CHECK(look_of(kind.blank, {}).empty() == kind.blank.is<Wire>());
}

TEST_CASE("the stage culls, orders by layer and order, and redraws only what changed") {
    Level level({.layers = {{"back"}, {"front"}}}, {{.id = "a", .kind = Goal{}, .layer = "front"},
                                                    {.id = "b", .kind = Goal{}, .order = 1},
                                                    {"c", Goal{}},
                                                    {"far", Goal{}, {9000, 0}}});
    Stage stage;
    stage.show(level);
    const Box view = Box::around({}, 100);
    std::string order;
    for (const Entity* entity : stage.within(view)) order += entity->id;
    CHECK(order == "cba");

    Scene before;
    Scene after;
    stage.draw(before, view);
    level.put({"c", Goal{}, {5, 5}});
    stage.show(level);
    stage.draw(after, view);
    CHECK(before.parts[0] != after.parts[0]);
    CHECK(before.parts[1] == after.parts[1]);
}

TEST_CASE("gravity arrows take the colour of the dominant source") {
    const Level level = space({{.id = "a", .kind = Well{}, .position = {-300, 0}, .color = "#ff0000"},
                               {.id = "b", .kind = Well{}, .position = {300, 0}, .color = "#0000ff"}});
    const Shapes arrows = draw_gravity(GravityField(level), {}, Camera{}, 64);
    REQUIRE(arrows.size() > 100);
    for (const Shape& shape : arrows)
        REQUIRE((std::get<Line>(shape).pen.color.r == 255) == (std::get<Line>(shape).points[0].x < 0));
}

TEST_CASE("between two ticks things are drawn part way, and a wire lights while it is on") {
    const Run run(flat({spawn_at({0, -22}),
                        floor_block(),
                        {"b", Button{}, {0, -3}},
                        {"d", Door{.speed = 60}, {99, -48}},
                        wire("w", {{"b"}, {"d"}})}),
                  {{20}, {2, right}});
    const Moment moment{*run.compiled, run.states[20], run.states[21], 0.25};
    CHECK_NEAR(moment.player_position().x, 1, 1e-6);
    CHECK_NEAR(moment.condition_of(*run.compiled->level.entities().find("d")).offset.y, -16.25, 1e-6);

    Stage stage;
    stage.show(run.compiled->level);
    const auto color_at = [&](int tick) {
        const Moment then{*run.compiled, run.states[tick], run.states[tick]};
        Scene scene;
        stage.draw_wires(scene, stage.extent(), &then);
        return std::get<Disc>(scene.parts[0]->back()).color;
    };
    CHECK(color_at(0).a < color_at(20).a);
}

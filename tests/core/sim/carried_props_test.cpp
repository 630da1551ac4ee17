#include "tests/support/motion.h"

using namespace apsis;
using namespace apsis::test;

namespace {

Vec2 prop_on(const Run& run, const std::string& prop, const std::string& ground, int tick) {
    return shift_of(run, ground, tick).unmoved(run.prop(prop, tick).position);
}

Level far_from_player(Entities entities) {
    entities.push_back(spawn_at({-5000, -17}));
    entities.push_back(block("perch", -5100, 0, -4900, 20));
    return flat(std::move(entities));
}

}  // namespace

TEST_CASE("A stack on a fast moon falls asleep, and stays where it is") {
    const Run run(space(moon_on_arm({.spin = 120}, {{"a", Crate{}, {500, 96}}, {"b", Crate{}, {500, 128}}})),
                  {{900, {}}});
    CHECK(!run.prop("b", 400).awake);
    CHECK_NEAR(distance(prop_on(run, "b", "moon", 900), {500, 128}), 0, 0.5);
}

TEST_CASE("A crate lands on a lift, whichever way that goes, and then rides it asleep") {
    for (const Vec2 velocity : {Vec2{0, -300}, Vec2{0, 200}, Vec2{100, 0}}) {
        const Run run(
            far_from_player(
                {gliding("m", velocity), child_of("m", block("deck", -200, 0, 200, 20)), {"box", Crate{}, {0, -100}}}),
            {{240, {}}});
        CHECK(!run.prop("box", 180).awake);
        CHECK_NEAR(prop_on(run, "box", "deck", 240).y, -16, 0.5);
        CHECK_NEAR(distance(world_velocity(run.last().dynamic, run.prop("box", 240)), velocity), 0, 0.01);
    }
}

TEST_CASE("A crate slides off ground that tips") {
    const Run run(
        far_from_player(
            {{"m", Mover{.spin = 10}}, child_of("m", block("deck", -200, 0, 200, 20)), {"box", Crate{}, {0, -16}}}),
        {{300, {}}});
    CHECK_NEAR(prop_on(run, "box", "deck", 150).x, 0, 1);
    CHECK(prop_on(run, "box", "deck", 300).x > 100);
}

TEST_CASE("Moving ground pushes a crate and a ball before it, at any speed") {
    for (const Kind& kind : {Kind(Crate{}), Kind(Ball{})}) {
        for (const double speed : {60.0, 900.0, 9000.0}) {
            const Run run(far_from_player({block("floor", -500, 0, 50'000, 50),
                                           gliding("m", {speed, 0}),
                                           child_of("m", block("ram", -32, -300, -30, -1)),
                                           {"box", kind, {0, -16}}}),
                          {{60, {}}});
            for (int tick = 0; tick <= 60; ++tick) CHECK(prop_on(run, "box", "ram", tick).x > -17);
            CHECK(run.ticks_of(EventType::killed).empty());
        }
    }
}

TEST_CASE("A crate that moving ground pins is crushed") {
    const Run run(far_from_player({floor_block(),
                                   gliding("m", {0, 100}),
                                   child_of("m", block("press", -50, -140, 50, -100)),
                                   {"box", Crate{}, {0, -16}}}),
                  {{60, {}}});
    CHECK(run.ticks_of(EventType::killed).size() == 1);
    CHECK(run.prop("box", 60).grip == PropState::Grip::lost);
}

TEST_CASE("Moving ground pushes the player through a crate") {
    const Run run(flat({floor_block(),
                        spawn_at({60, -17}),
                        gliding("m", {120, 0}),
                        child_of("m", block("ram", -60, -100, -30, -1)),
                        {"box", Crate{}, {0, -16}}}),
                  {{120, {}}});
    CHECK(run.last().deaths == 0);
    CHECK_NEAR(run.end().x, -30 + 240 + 32 + 10, 2);
}

TEST_CASE("A well that comes by wakes a crate and takes it away") {
    const Entity well{"well", Well{{.strength = 6000, .radius = 200, .range = 150}}, {-600, -100}};
    const Run run(
        far_from_player({floor_block(), gliding("m", {200, 0}), child_of("m", well), {"box", Crate{}, {0, -16}}}),
        {{400, {}}});
    CHECK(!run.prop("box", 120).awake);
    CHECK(run.prop("box", 400).position.x > 400);
}

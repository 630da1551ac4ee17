#include "tests/support/upright.h"

using namespace apsis;
using namespace apsis::test;

namespace {

/// Its surface is at y = -depth, over the floor.
Entity pool(double depth, Water water = {}) {
    water.size = {2000, depth};
    return {"pool", water, {0, -depth / 2}};
}

std::vector<HeldInput> strokes(int count, double move = 0) {
    std::vector<HeldInput> inputs;
    for (int i = 0; i < count; ++i)
        inputs.insert(inputs.end(), {{14, {.move = move, .jump = true}}, {1, {.move = move}}});
    return inputs;
}

}  // namespace

TEST_CASE("water slows sinking, swimming and wading") {
    const Level level = flat({spawn_at({0, -500}), floor_block(), pool(400)});
    const UprightRun run(level, {{120, right}, {180, right}});
    CHECK_NEAR(run.speed(120).y, -1500 * 0.3 / 4, 1);
    CHECK_NEAR(run.speed(120).x, 240 * 0.6, 1);
    REQUIRE(run.last().player.grounded());
    CHECK_NEAR(run.speed(300).x, 240 * 0.6, 0.01);
}

TEST_CASE("a jump is a stroke at any depth, and at the surface it leaps out onto a bank") {
    const Level level = flat({spawn_at(), floor_block(), pool(400), block("bank", 100, -450, 3000, 0)});
    const UprightRun run(level, strokes(16, 1));
    CHECK(run.ticks_of(EventType::jumped).size() >= 10);
    CHECK(run.height(60) > 100);
    CHECK(run.x(240) > 120);
    CHECK(run.height(240) >= 450);
}

TEST_CASE("a leap from the water earns no second jump") {
    const Run run(flat({spawn_at(), floor_block(), pool(28)}), {{10}, {1, jump}, {1}, {10, jump}});
    CHECK(run.ticks_of(EventType::jumped) == std::vector{11});
}

TEST_CASE("props of any mass float half out, level, and fall asleep") {
    for (const double mass : {0.2, 20.0}) {
        const Entity crate{"crate", Crate{.prop = {mass}}, {100, -300}, 20};
        const Entity ball{"ball", Ball{.prop = {mass}}, {200, -20}};
        const UprightRun run(flat({spawn_at({-500, -tall}), floor_block(), pool(200), crate, ball}), {{420}});
        for (const char* id : {"crate", "ball"}) {
            CHECK_NEAR(UprightRun::upright(run.prop(id, 420).position).y, -200, 0.5);
            CHECK_FALSE(run.prop(id, 420).awake);
        }
        CHECK_NEAR(UprightRun::upright(run.prop("crate", 420).turn).y, 0, 0.01);
    }
}

TEST_CASE("a floating crate is stood on, and one sinks where the buoyancy is low") {
    const Entity crate{"crate", Crate{}, {0, -200}};
    const UprightRun floating(flat({spawn_at({0, -260}), floor_block(), pool(200), crate}), {{200}});
    CHECK_NEAR(floating.height(200), 216, 1);
    const UprightRun sunk(flat({spawn_at({-99, -tall}), floor_block(), pool(200, {.buoyancy = 0.5}), crate}), {{200}});
    CHECK_NEAR(UprightRun::upright(sunk.prop("crate", 200).position).y, -16, 0.5);
}

TEST_CASE("an ocean lies round a planet") {
    const Entity ocean{"ocean", Water{.size = {500, 500}, .round = true}};
    const Level level =
        space({spawn_at({0, -117}), planet("p", {}, 100, Falloff::none), ocean, {"crate", Crate{}, {100, 100}}});
    const Run run(level, strokes(28));
    CHECK_NEAR(length(run.prop("crate", 420).position), 250, 0.5);
    CHECK(run.extent().min.y < -280);
    CHECK_FALSE(Run(space({spawn_at({220, -220}), ocean}), {{1}}).last().player.swimming);
}

TEST_CASE("water slows an enemy") {
    const Run run(flat({spawn_at({-500, -tall}), floor_block(), pool(100), {"enemy", Enemy{}, {0, -12.02}}}), {{60}});
    CHECK_NEAR(run.last().dynamic.enemies[0].body.centre.x, 60 * 0.6, 0.01);
}

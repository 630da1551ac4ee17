#include "tests/support/levels.h"

using namespace apsis;
using namespace apsis::test;

TEST_CASE("death returns the player to the last checkpoint, and the world goes on") {
    const Entities entities{spawn_at(),
                            floor_block(),
                            {"star", Pickup{}, {350, -16}},
                            {"c", Checkpoint{}, {200, -24}},
                            {"h", Hazard{}, {500, -24}}};
    const Run run(flat(entities), {{125, right}});
    const int died = run.ticks_of(EventType::died).at(0);
    CHECK(run.at(died) == Vec2{200, -24});
    CHECK(run.ticks_of(EventType::checkpoint).size() == 1);
    CHECK(run.states[died].dynamic.pickups_left == 0);
    CHECK(
        Run({{.gravity = down, .reset_on_death = true}, entities}, {{125, right}}).states[died].dynamic.pickups_left ==
        1);
}

TEST_CASE("leaving the bounds kills") {
    const Run run({{.gravity = down, .bounds = Rect{{-100, -100}, {200, 300}}}, {spawn_at()}}, {{40}});
    CHECK(run.last().deaths == 1);
    CHECK(run.extent().max.y < 200);
}

TEST_CASE("a goal that needs pickups waits for them all") {
    const Level level = flat(
        {spawn_at(), floor_block(), {"star", Pickup{}, {-200, -16}}, {"g", Goal{.needs_pickups = true}, {200, -24}}});
    CHECK_FALSE(Run(level, {{120, right}}).last().won);
    const Run run(level, {{60, left}, {300, right}});
    CHECK(run.ticks_of(EventType::won) == std::vector{run.last().tick});
}

TEST_CASE("no speed passes a thin hazard, and one before the goal comes first") {
    const Run run(space({spawn_at({}, {10'000, 0}), {"h", Hazard{{1, 100}}, {230, 0}}, {"g", Goal{}, {300, 0}}}),
                  {{2}});
    CHECK(run.last().deaths == 1);
    CHECK_FALSE(run.last().won);
}

TEST_CASE("a start inside the ground is moved to where there is room") {
    for (const Entity& ground : {floor_block(), planet("p", {0, 100}, 100)}) {
        for (const double y : {-10, 0, 20})
            CHECK_NEAR(Run(flat({spawn_at({0, y}), ground}), {{40}}).end().y, -tall, 0.1);
    }
}

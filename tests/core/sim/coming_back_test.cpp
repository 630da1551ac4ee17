#include "core/math/noise.h"
#include "tests/support/levels.h"

using namespace apsis;
using namespace apsis::test;

namespace {

constexpr int grace_ticks = 120;

Level resetting(Entities entities) {
    return {{.gravity = down, .reset_on_death = true}, std::move(entities)};
}

/// The fewest ticks from one death to the next.
int shortest_life(const Run& run) {
    const std::vector<int> deaths = run.ticks_of(EventType::died);
    int shortest = run.last().tick;
    for (std::size_t i = 1; i < deaths.size(); ++i) shortest = std::min(shortest, deaths[i] - deaths[i - 1]);
    return shortest;
}

}  // namespace

TEST_CASE("an enemy that walks over the spawn kills once, whatever its size and the gravity's angle") {
    Noise noise(11);
    for (int trial = 0; trial < 8; ++trial) {
        const Enemy enemy{.radius = noise.between(6, 30), .speed = noise.between(50, 200)};
        const Level level = flat({spawn_at(), floor_block(), {"enemy", enemy, {-100, -enemy.radius - 1}}});
        CHECK(Run(turned(level, noise.between(0, 360)), {{300}}).last().deaths == 1);
    }
}

TEST_CASE("a player who comes back into danger has two seconds, in which it can get away") {
    const Entity flag{"flag", Checkpoint{{80, 48}}, {200, -24}};
    const std::vector<Entity> dangers{
        {"enemy", Enemy{.speed = 0}, {205, -13}},
        {"giant", Enemy{.radius = 150, .speed = 0}, {300, -151}},
        {"thorns", Hazard{{40, 16}}, {210, -8}},
        {"low-thorns", Hazard{{40, 2}}, {210, -1}},
        {"press", Platform{.size = {40, 16}, .path = {{0, 90}}, .speed = 50}, {210, -110}},
    };
    for (const Entity& danger : dangers) {
        CAPTURE(danger.id);
        const Level level = flat({spawn_at(), floor_block(), flag, danger});
        const Run idle(level, {{54, right}, {500}});
        REQUIRE(idle.last().deaths > 0);
        CHECK(shortest_life(idle) >= grace_ticks);

        const int died = idle.ticks_of(EventType::died).front();
        const Run fleeing(level, {{std::min(died, 54), right}, {std::max(died - 54, 0) + 20}, {200, left}});
        CHECK(fleeing.last().deaths == 1);
    }
}

TEST_CASE("a checkpoint that is saved with an enemy or a press upon it is no trap") {
    const Entity flag{"flag", Checkpoint{}, {200, -24}};
    const Run chased(resetting({spawn_at(), floor_block(), flag, {"enemy", Enemy{.direction = -1}, {260, -13}}}),
                     {{55, right}, {300, left}});
    CHECK(chased.last().deaths == 1);
    CHECK(chased.end().x < -500);

    const Entity press{"press", Platform{.size = {60, 16}, .path = {{0, 90}}, .speed = 60, .wait = 99}, {200, -95}};
    const Run pressed(resetting({spawn_at(), floor_block(), flag, press}), {{50, right}, {60}, {100, left}});
    CHECK(pressed.last().deaths == 1);
    CHECK(pressed.end().x < 0);
}

TEST_CASE("dying is no way past a guard or a hazard that lies further on") {
    for (const Entity& danger :
         {Entity{"enemy", Enemy{.speed = 0}, {150, -13}}, Entity{"thorns", Hazard{}, {60, -8}}}) {
        const Run run(flat({spawn_at(), floor_block(), danger}), {{300, right}});
        CHECK(run.last().deaths > 3);
        CHECK(run.extent().max.x < danger.position.x);
    }
}

TEST_CASE("a checkpoint whose middle is out of bounds brings the player back inside them") {
    const Level level({.gravity = down, .bounds = Rect{{-500, -500}, {700, 700}}},
                      {spawn_at(), floor_block(), {"flag", Checkpoint{}, {205, -24}}});
    const Run run(level, {{55, right}, {120}});
    CHECK(run.last().deaths == 1);
    CHECK(run.last().player.grounded());
}

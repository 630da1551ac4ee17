#include "core/solver/first_route.h"
#include "tests/editor/desk.h"
#include "tests/support/check.h"

namespace apsis::test {
namespace {

/// Draws a planet, and returns the level with the spawn on that.
Level standing_on_new_planet(const Level& level, Vec2 centre, double radius, std::optional<double> resized = {}) {
    Desk desk(level);
    desk.use("planet");
    desk.drag(centre, centre + Vec2{radius, 0}, {.ctrl = true});
    if (resized) desk.set("radius", *resized);
    Level with_spawn = desk.level();
    with_spawn.put(spawn_at(desk.selected().position - Vec2{0, pull_of(desk.selected())->radius + tall + 1}));
    return with_spawn;
}

Verdict verdict_off_planet(const Level& level) {
    return first_route(level, {.steps = 2'000'000}).verdict;
}

std::vector<Player> tunings_for_planets() {
    return {{},
            {.jump = {.height = 40}},
            {.jump = {.height = 240}},
            {.jump = {.mode = JumpMode::impulse, .speed = 600}},
            {.air_jumps = 1},
            {.dash_distance = 120}};
}

TEST_CASE("a new planet can be left for the floor, whatever its size, the tuning and the gravity") {
    for (const Player& player : tunings_for_planets()) {
        for (const double gravity : {700, 1500, 3000}) {
            for (const double radius : {24, 96, 240}) {
                const Level ground({.gravity = {0, gravity}, .player = player},
                                   {block("floor", -2000, 0, 2000, 64), {"exit", Goal{}, {1200, -24}}});
                const Level level = standing_on_new_planet(ground, {0, -radius - 128}, radius);
                CHECK_MESSAGE(verdict_off_planet(level) == Verdict::solved, write_level(level));
            }
        }
    }
}

TEST_CASE("a planet that is made small can still be left") {
    for (const Player& player : tunings_for_planets()) {
        const Level ground = flat({block("floor", -2000, 0, 2000, 64), {"exit", Goal{}, {1200, -24}}}, player);
        const Level level = standing_on_new_planet(ground, {0, -400}, 200, 16);
        CHECK_MESSAGE(verdict_off_planet(level) == Verdict::solved, write_level(level));
    }
}

TEST_CASE("in space the first planet holds every jump, and the next can be left for it") {
    for (const Player& player : tunings_for_planets()) {
        Level first = standing_on_new_planet(space({}, player), {}, 128);
        const Run leap(first, {{10, right}, {300, jump_right}});
        CHECK(leap.airborne_ticks(10) > 0);
        CHECK(leap.last().player.grounded());
        CHECK(leap.last().deaths == 0);
        first.put({"exit", Goal{}, {0, 128 + 24}});
        for (const double radius : {24, 96, 240}) {
            const Level level = standing_on_new_planet(first, {0, -128 - radius - 160}, radius);
            CHECK_MESSAGE(verdict_off_planet(level) == Verdict::solved, write_level(level));
        }
    }
}

}  // namespace
}  // namespace apsis::test

#include "core/math/noise.h"
#include "tests/support/levels.h"

using namespace apsis;
using namespace apsis::test;

TEST_CASE("after a jump between two near planets, the player stands on one, and can jump again") {
    Noise noise(12);
    for (int trial = 0; trial < 40; ++trial) {
        const double home = noise.between(60, 160);
        const double other = noise.between(30, 160);
        const double gap = noise.between(38, 75);
        const Level level = space({spawn_at({0, -home - tall - rest_gap}), planet("home", {}, home),
                                   planet("other", {0, -home - gap - other}, other)});
        const Run run(turned(level, trial % 2 == 0 ? 0 : noise.between(0, 360)), {{5}, {30, jump}, {120}, {1, jump}});
        CAPTURE(trial);
        CHECK(run.player(155).grounded());
        CHECK(run.ticks_of(EventType::jumped).size() == 2);
    }
}

TEST_CASE("where weaker sources together press a walker against a ceiling, it falls to the strongest") {
    const auto zone = [](std::string id, double pull) {
        return Entity{std::move(id), GravityZone{.size = {900, 900}, .gravity = {0, pull}, .priority = 0}};
    };
    const Run run(space({spawn_at({0, -80}),
                         floor_block(),
                         block("ceiling", -400, -200, 400, -120),
                         zone("down", 1500),
                         zone("up-1", -900),
                         zone("up-2", -900),
                         {"enemy", Enemy{.speed = 0}, {200, -80}}}),
                  {{120}});
    CHECK(run.last().player.grounded());
    CHECK_NEAR(run.end().y, -tall, 0.1);
    CHECK(run.last().dynamic.enemies[0].grounded());
}

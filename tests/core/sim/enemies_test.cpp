#include "tests/support/levels.h"

using namespace apsis;
using namespace apsis::test;

namespace {

const EnemyState& enemy_at(const Run& run, int tick) {
    return run.states.at(tick).dynamic.enemies.at(0);
}

Box patrol_of(const Run& run, double angle = 0) {
    Box box;
    for (int tick = 10; tick <= run.last().tick; ++tick)
        box.add(unrotated(enemy_at(run, tick).body.centre, direction(angle)));
    return box;
}

}  // namespace

TEST_CASE("an enemy turns at walls and crosses rooms, at any speed and angle") {
    for (const double angle : {0, 65}) {
        for (const double speed : {120, 10'000}) {
            const Run run(turned(flat({spawn_at({-500, -17}),
                                       floor_block(),
                                       block("a", -220, -99, -200, 0),
                                       block("b", 200, -99, 201, 0),
                                       {"e", Enemy{.speed = speed}, {-100, -13}},
                                       {"f", Enemy{}, {50, -13}},
                                       {"west", Room{{600, 540}}, {-300, -200}},
                                       {"east", Room{{600, 540}}, {300, -200}}}),
                                 angle),
                          {{400}});
            CHECK_NEAR(patrol_of(run, angle).min.x, -188, 0.1);
            CHECK_NEAR(patrol_of(run, angle).max.x, 188, 0.1);
            for (int tick = 0; tick <= 400; ++tick) {
                const double x = unrotated(enemy_at(run, tick).body.centre, direction(angle)).x;
                if (std::abs(x) > 0.1)
                    REQUIRE(run.compiled->rooms.at(enemy_at(run, tick).room).entity->id == (x < 0 ? "west" : "east"));
            }
        }
    }
}

TEST_CASE("an enemy keeps to its ledge or walks off, as set, and circles a planet") {
    for (const bool minds : {true, false}) {
        const Run run(flat({spawn_at({-500, -17}),
                            floor_block(),
                            block("ledge", 0, -200, 150, -180),
                            {"e", Enemy{.turn_at_ledges = minds}, {75, -213}}}),
                      {{300}});
        CHECK((patrol_of(run).max.y < -211) == minds);
        CHECK(patrol_of(run).size().x > 145);
    }
    const Run run(space({spawn_at({0, 1900}), planet("p", {}, 88), {"e", Enemy{.direction = -1}, {0, -100}}}),
                  {{ticks_in(tau * 100 / 60 / 4)}});
    CHECK(distance(enemy_at(run, run.last().tick).body.centre, {-100, 0}) < 3);
}

TEST_CASE("the right gun kills, the wrong one angers for a while, and walls, props and the level's tuning stop both") {
    const auto shoot = [](Gun gun, Entities more = {}, Player player = {}) {
        more.insert(more.end(),
                    {spawn_at(), floor_block(), {"e", Enemy{.weak_to = Gun::blue, .angry_time = 1}, {200, -13}}});
        return Run(flat(more, std::move(player)), {{10}, {100, {.fire = true, .gun = gun}}});
    };
    CHECK(enemy_at(shoot(Gun::blue), 30).dead);
    const Run angry = shoot(Gun::red);
    const int hit = angry.ticks_of(EventType::angered).at(0);
    CHECK(angry.ticks_of(EventType::fired).size() == 1);
    CHECK_NEAR(distance(enemy_at(angry, hit).body.centre, enemy_at(angry, hit + 60).body.centre), 150, 0.01);
    CHECK_NEAR(length(enemy_at(angry, hit + 62).velocity), 60, 0.01);
    CHECK_FALSE(enemy_at(shoot(Gun::blue, {block("w", 100, -99, 100.1, 0)}), 99).dead);
    CHECK_FALSE(enemy_at(shoot(Gun::blue, {{"c", Crate{}, {100, -17}}}), 99).dead);
    CHECK(shoot(Gun::blue, {}, {.guns = {"red"}}).ticks_of(EventType::fired).empty());
}

TEST_CASE("an enemy kills on touch, even when the two pass within one tick") {
    for (const double speed : {60, 10'000}) {
        CHECK(Run(flat({spawn_at(), floor_block(), {"e", Enemy{.speed = speed, .direction = -1}, {100, -12}}}), {{80}})
                  .last()
                  .deaths > 0);
    }
}

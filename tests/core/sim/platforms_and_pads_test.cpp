#include "tests/support/levels.h"

using namespace apsis;
using namespace apsis::test;

namespace {

Vec2 offset_at(const Run& run, int tick) {
    return run.states.at(tick).dynamic.sliders.back().offset;
}

}  // namespace

TEST_CASE("a platform follows its path at its speed, waits, and goes back or loops") {
    const auto run_with = [](PathMode mode) {
        return Run(space({spawn_at({0, 900}),
                          {"p", Platform{.path = {{60, 0}, {60, 80}}, .speed = 120, .mode = mode, .wait = 0.5}}}),
                   {{200}});
    };
    const Run back = run_with(PathMode::ping_pong);
    CHECK(distance(offset_at(back, 15), {30, 0}) < 1e-6);
    CHECK(distance(offset_at(back, 55), {60, 0}) < 1e-6);
    CHECK(distance(offset_at(back, 155), {60, 30}) < 1e-6);
    CHECK(distance(offset_at(run_with(PathMode::loop), 155), {30, 40}) < 1e-6);
}

TEST_CASE("a tiny path at the highest speed does not hang the tick") {
    CHECK(length(offset_at(
              Run(space({spawn_at({0, 900}), {"p", Platform{.path = {{1e-5, 0}}, .speed = 10'000}}}), {{60}}), 60)) <=
          1e-5);
}

TEST_CASE("the player, an enemy and a stack ride through sudden turns without drift, at any angle") {
    for (const double angle : {0, 77}) {
        for (const Vec2 end : {Vec2{200, 0}, {0, -200}, {-140, 140}}) {
            const Run run(turned(flat({spawn_at({-60, -24}),
                                       {"p", Platform{.size = {200, 16}, .path = {end}, .speed = 300}},
                                       {"e", Enemy{.speed = 0}, {0, -20}},
                                       {"1", Crate{}, {60, -24.3}},
                                       {"2", Crate{}, {60, -56.3}}}),
                                 angle),
                          {{400}});
            const auto drift = [&](auto place) {
                return distance(place(400) - offset_at(run, 400), place(40) - offset_at(run, 40));
            };
            CHECK(run.airborne_ticks(40) == 0);
            CHECK(drift([&](int tick) { return run.at(tick); }) < 0.01);
            CHECK(drift([&](int tick) { return run.states[tick].dynamic.enemies[0].body.centre; }) < 0.01);
            CHECK(drift([&](int tick) { return run.prop("2", tick).position; }) < 1.5);
        }
    }
}

TEST_CASE("the player rides the fastest platform, a one-way one, and a crate on one") {
    for (const bool one_way : {false, true}) {
        const Run run(
            flat({spawn_at({0, -24}), {"p", Platform{.path = {{700, -700}}, .speed = 10'000, .one_way = one_way}}}),
            {{100}});
        CHECK(distance(run.end() - offset_at(run, 100), {0, -24}) < 0.1);
    }
    const Run run(flat({spawn_at({0, -56.4}), {"p", Platform{.path = {{200, -200}}}}, {"c", Crate{}, {0, -24.3}}}),
                  {{400}});
    CHECK(distance(run.end() - offset_at(run, 400), {0, -56}) < 1.5);
}

TEST_CASE("a platform carries the player round a planet") {
    const Run run(
        space(
            {spawn_at({0, -224}), planet("w", {}, 100, Falloff::none), {"p", Platform{.path = {{120, 0}}}, {0, -200}}}),
        {{180}});
    CHECK(run.airborne_ticks(0) == 0);
    CHECK(distance(run.end(), run.at(0)) < 1.5);
    CHECK(run.extent().max.x > 119);
}

TEST_CASE("a jump keeps the platform's speed, and a platform crushes but never buries") {
    const Run run(flat({spawn_at({0, -25}), {"p", Platform{.path = {{2000, 0}}, .speed = 300}}}), {{30}, {60, jump}});
    CHECK_NEAR(run.at(90).x - offset_at(run, 90).x, run.at(30).x - offset_at(run, 30).x, 5);
    for (const double speed : {80, 10'000}) {
        const Run crushed(flat({spawn_at(),
                                floor_block(),
                                {"t", Trigger{{8, 99}, SwitchMode::once}, {310, 0}},
                                wire("w", {{"t"}, {"p"}}),
                                {"p", Platform{.path = {{0, 92}}, .speed = speed, .wait = 9}, {300, -100}}}),
                          {{80, right}, {90}});
        CHECK(crushed.last().deaths == 1);
        CHECK(crushed.extent().max.y <= -tall);
        CHECK(offset_at(crushed, 70) == Vec2{});
    }
}

TEST_CASE("a trigger is pressed while the player is inside, even for less than a tick") {
    const Run run(space({spawn_at({}, {10'000, 0}), {"t", Trigger{{2, 50}}, {250, 0}}}), {{4}});
    CHECK(run.ticks_of(EventType::pressed) == std::vector{2});
    CHECK(run.ticks_of(EventType::released) == std::vector{3});
}

TEST_CASE("a bounce pad returns the player and a ball to their height, even flush with the floor, at any angle") {
    for (const double angle : {0, 200}) {
        const Run run(
            turned(
                flat(
                    {spawn_at({0, -200}), floor_block(), {"p", Pad{{200, 8}}, {50, 4}}, {"ball", Ball{}, {100, -200}}}),
                angle),
            {{75}});
        double player_top = 0;
        double ball_top = 0;
        for (int tick = 40; tick <= 75; ++tick) {
            player_top = std::max(player_top, -unrotated(run.at(tick), direction(angle)).y);
            ball_top = std::max(ball_top, -unrotated(run.prop("ball", tick).position, direction(angle)).y);
        }
        CHECK_NEAR(player_top, 200, 1);
        CHECK_NEAR(ball_top, 200, 3);
    }
}

TEST_CASE("a launch pad takes what walks onto it, on a planet too, and only while its wire is on") {
    const Entity pad{"p", Pad{.mode = PadMode::launch, .speed = 600}, {100, -4}};
    CHECK_NEAR(Run(flat({spawn_at(), floor_block(), pad}), {{60, right}}).extent().min.y, -tall - 120, 0.2);
    CHECK(Run(flat({spawn_at(), floor_block(), pad, {"b", Button{}, {-99, -3}}, wire("w", {{"b"}, {"p"}})}),
              {{60, right}})
              .ticks_of(EventType::bounced)
              .empty());
    const Run round(space({spawn_at({0, -116}), planet("w", {}, 100, Falloff::none), {"p", pad.kind, {104, 0}, 90}}),
                    {{70, right}});
    CHECK(round.ticks_of(EventType::bounced).size() == 1);
    CHECK(length(round.end()) > 200);
}

TEST_CASE("a teleport sends a body out of the target's face at the speed of impact, however fast") {
    for (const double speed : {300, 3800, 10'000}) {
        const bool with_prop = speed < 3840;
        const Run run(space({spawn_at({0, -200}, {0, speed}),
                             floor_block(),
                             {"in", Pad{{200, 2}, PadMode::teleport, 0, "out"}, {50, -1}},
                             {"out", Pad{}, {600, -500}, 90},
                             {"h", Hazard{}, {300, -250}},
                             {"c", Crate{.prop = {.velocity = {0, with_prop ? speed : 0}}}, {100, -700}}}),
                      {{140}});
        const int tick = run.ticks_of(EventType::teleported).at(0);
        CHECK(distance(run.player(tick).velocity, {speed, 0}) < 1e-6);
        CHECK_NEAR(run.at(tick).y, -500, 1e-6);
        CHECK(run.states[tick].deaths == 0);
        if (with_prop)
            CHECK(std::any_of(run.states.begin(), run.states.end(), [&](const State& s) {
                return distance(s.dynamic.props[0].velocity, {speed, 0}) < 1;
            }));
    }
}

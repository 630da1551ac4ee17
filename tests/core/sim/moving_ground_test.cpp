#include "core/sim/carry_over.h"
#include "tests/support/motion.h"

using namespace apsis;
using namespace apsis::test;

namespace {

double furthest_stray(const Run& run, const std::string& ground, int since) {
    double furthest = 0;
    for (int tick = since; tick <= run.last().tick; ++tick)
        furthest = std::max(furthest, distance(player_on(run, ground, tick), player_on(run, ground, since)));
    return furthest;
}

Vec2 step_at(const Run& run, int tick) {
    return (run.at(tick) - run.at(tick - 1)) * 60;
}

Entity deck() {
    return child_of("m", block("deck", -200, 0, 200, 20));
}

}  // namespace

TEST_CASE("A standing jump on a moon lands where it left, in every mode") {
    for (const JumpMode mode : {JumpMode::curve, JumpMode::acceleration, JumpMode::impulse}) {
        const Player player{.jump = {.mode = mode}};
        const std::vector<HeldInput> inputs{{30, {}}, {90, jump}};
        const Run still(space(moon_on_arm({}), player), inputs);
        const Run moving(space(moon_on_arm({.spin = 140, .ellipse = {300, 100}}), player), inputs);
        for (int tick = 0; tick <= 120; ++tick)
            CHECK_NEAR(distance(player_on(moving, "moon", tick), still.at(tick)), 0, 1e-6);
    }
}

TEST_CASE("Running is measured against a spinning planet") {
    const Run run(space({{"axle", Mover{.spin = 50}}, child_of("axle", planet("p", {}, 200)), spawn_at({0, -217})}),
                  {{30, {}}, {60, left}});
    double run_length = 0;
    for (int tick = 31; tick <= 90; ++tick)
        run_length += distance(player_on(run, "p", tick), player_on(run, "p", tick - 1));
    CHECK_NEAR(run_length, 240, 0.5);
}

TEST_CASE("Under fixed gravity, a jump keeps the velocity of the point that it left") {
    const Run gliding_run(flat({gliding("m", {150, -100}), deck(), spawn_at({0, -tall - rest_gap})}),
                          {{30, {}}, {60, jump}});
    CHECK_NEAR(step_at(gliding_run, 40).x, 150, 0.01);
    CHECK_NEAR(distance(player_on(gliding_run, "deck", 90), player_on(gliding_run, "deck", 30)), 0, 3);

    const Entity wheel{"m", Mover{.spin = 30}, {0, 400}};
    const Run turning(flat({wheel, deck(), spawn_at({0, -tall - rest_gap})}), {{2, {}}, {20, jump}});
    CHECK_NEAR(step_at(turning, 10).x, radians(30) * 400, 0.5);
}

TEST_CASE("When the source changes, the velocity in the world is kept") {
    // Each zone's pull is too weak to matter, and the player drifts from one into the other.
    const GravityZone zone{{400, 4000}, {0, 0.001}};
    const Run run(
        space({gliding("m", {0, 200}), child_of("m", {"a", zone}), {"b", zone, {400, 0}}, spawn_at({}, {300, 0})}),
        {{70, {}}});
    CHECK(run.compiled->gravity.entity_of(run.player(70).source)->id == "b");
    for (int tick = 1; tick <= 70; ++tick) {
        CHECK_NEAR(distance(step_at(run, tick), {300, 200}), 0, 0.01);
        CHECK_NEAR(distance(run.compiled->world_velocity(run.states[tick].dynamic, run.player(tick)), {300, 200}), 0,
                   0.01);
    }
}

TEST_CASE("A foot does not slip on a seesaw, and slides off when that is too steep") {
    const Run rocking(
        flat({{"m", Mover{.swing = 50, .period = 2, .phase = 0.25}}, deck(), spawn_at({120, -tall - rest_gap})}),
        {{630, {}}});
    CHECK(rocking.airborne_ticks(1) == 0);
    const auto foot = [&](int tick) {
        return shift_of(rocking, "deck", tick).unmoved(rocking.player(tick).body.foot());
    };
    CHECK_NEAR(distance(foot(630), foot(1)), 0, 0.01);

    const Run tipping(flat({{"m", Mover{.spin = 30}}, deck(), spawn_at({120, -tall - rest_gap})}), {{150, {}}});
    CHECK(tipping.player(60).grounded());
    CHECK(!tipping.player(150).grounded());
}

TEST_CASE("A raft that goes round a fixed planet carries the player with no drift") {
    const Run run(space({planet("p", {}, 100, Falloff::none),
                         {"m", Mover{.spin = 90}},
                         child_of("m", block("raft", -40, -300, 40, -290)),
                         spawn_at({20, -320})}),
                  {{1000, {}}});
    CHECK_NEAR(furthest_stray(run, "raft", 60), 0, 0.01);
}

TEST_CASE("Moving ground pushes a walker, and crushes it against a wall") {
    const Entities entities{floor_block(), spawn_at(), gliding("m", {300, 0}), block("wall", 300, -200, 340, 0),
                            child_of("m", block("ram", -100, -100, -50, -1))};
    const Run run(flat(entities), {{75, {}}});
    CHECK_NEAR(run.at(40).x, -50 + 200 + 10, 0.1);
    CHECK(run.player(40).grounded());
    CHECK(run.ticks_of(EventType::died) == std::vector{66});
}

TEST_CASE("Moving ground crushes an enemy") {
    const Run run(flat({floor_block(),
                        spawn_at({-500, -17}),
                        {"e", Enemy{.speed = 0}, {0, -12}},
                        gliding("m", {0, 200}),
                        child_of("m", block("press", -50, -140, 50, -100))}),
                  {{40, {}}});
    CHECK(run.ticks_of(EventType::killed).size() == 1);
}

TEST_CASE("Ground that carries a walker into a ceiling crushes it, unless it is one-way") {
    for (const bool one_way : {false, true}) {
        Entity lift = deck();
        lift.as<Solid>()->one_way = one_way;
        const Run run(flat({gliding("m", {0, -200}), lift, block("roof", -300, -140, 300, -100),
                            spawn_at({0, -tall - rest_gap})}),
                      {{40, {}}});
        CHECK(run.last().deaths == (one_way ? 0 : 1));
    }
}

TEST_CASE("A one-way lift picks a walker up at any speed") {
    for (const double speed : {30.0, 900.0, 9000.0}) {
        Entity lift = child_of("m", block("deck", -50, 10, 50, 12));
        lift.as<Solid>()->one_way = true;
        const Run run(flat({floor_block(), gliding("m", {0, -speed}), lift, spawn_at({0, -tall - rest_gap})}),
                      {{40, {}}});
        CHECK_NEAR(player_on(run, "deck", 40).y, 10 - tall, 0.1);
    }
}

TEST_CASE("A wire starts and stops a mover") {
    const Run run(flat({floor_block(),
                        spawn_at(),
                        {"t", Trigger{{40, 96}}, {100, -20}},
                        {"m", Mover{.spin = 60}},
                        wire("w", {{"t"}, {"m"}})}),
                  {{10, {}}, {25, right}, {60, {}}, {30, right}, {20, {}}});
    const int ticks_on = run.ticks_of(EventType::released).at(0) - run.ticks_of(EventType::pressed).at(0);
    CHECK(shift_of(run, "m", 10).degrees == 0);
    CHECK_NEAR(shift_of(run, "m", run.last().tick).degrees, ticks_on, 1e-9);
}

TEST_CASE("A wire sends a shuttle to its other end, and back") {
    const Mover drawbridge{.swing = 90, .period = 2, .drive = Drive::shuttle};
    const Run run(flat({floor_block(),
                        spawn_at(),
                        {"t", Trigger{}, {0, -20}},
                        {"m", drawbridge},
                        {"idle", drawbridge},
                        wire("w", {{"t"}, {"m"}})}),
                  {{100, {}}, {100, right}});
    CHECK_NEAR(shift_of(run, "m", 30).degrees, 45, 1e-9);
    CHECK(shift_of(run, "m", 100).degrees == 90);
    CHECK(shift_of(run, "m", 200).degrees == 0);
    CHECK(shift_of(run, "idle", 100).degrees == 0);
}

TEST_CASE("A platform's and a door's children go with them") {
    const Run run(flat({{"lift", Platform{.path = {{0, -500}}, .speed = 120}, {300, 0}},
                        child_of("lift", block("deck", -50, 0, 50, 8)),
                        {"door", Door{}, {600, 0}},
                        child_of("door", {"spikes", Hazard{}, {600, 60}}),
                        {"t", Trigger{}, {900, 0}},
                        wire("w", {.from = {"t"}, .to = {"door"}, .invert = true}),
                        spawn_at({0, -tall - rest_gap})}),
                  {{60, {}}});
    CHECK_NEAR(run.end().y, -tall - 120, 0.1);
    CHECK(place_of(run, "spikes", 60) == Vec2{600, 60 - 96});
}

TEST_CASE("What rides an enemy or a prop keeps up with it") {
    const Run run(flat({floor_block(),
                        spawn_at({-600, -17}),
                        {"e", Enemy{}, {0, -12}},
                        child_of("e", {"hat", Hazard{}, {0, -50}}),
                        {"box", Crate{}, {300, -200}},
                        child_of("box", {"gem", Pickup{}, {300, -230}})}),
                  {{60, {}}});
    CHECK_NEAR(distance(place_of(run, "hat", 60), run.last().dynamic.enemies[0].body.centre + Vec2{0, -38}), 0, 1e-6);
    CHECK_NEAR(distance(place_of(run, "gem", 20), run.prop("box", 20).position + Vec2{0, -30}), 0, 1e-3);
}

TEST_CASE("A fast hazard, pickup, trigger and deadly tile all meet a player that they sweep past") {
    const Tiles lava{.cell = {4, 4}, .map = TileMap({{.surface = {.deadly = true}}}, {{{0, 0}, 0}})};
    const std::vector<std::pair<Kind, EventType>> cases{{Hazard{{4, 4}}, EventType::died},
                                                        {lava, EventType::died},
                                                        {Pickup{2}, EventType::collected},
                                                        {Trigger{{4, 4}}, EventType::pressed}};
    for (const auto& [kind, event] : cases) {
        for (const double spin : {700.0, -3300.0}) {
            const Run run(flat({floor_block(),
                                spawn_at(),
                                {"m", Mover{.spin = spin}, {0, -616}},
                                child_of("m", {"thing", kind, {0, -1216}})}),
                          {{18, {}}});
            CHECK(!run.ticks_of(event).empty());
        }
    }
}

TEST_CASE("A hazard that keeps its distance on a fast moon does not kill") {
    const Run run(space(moon_on_arm({.spin = 3000}, {child_of("moon", {"h", Hazard{{8, 8}}, {516, -96}})})),
                  {{120, {}}});
    CHECK(run.last().deaths == 0);
}

TEST_CASE("A carried pad bounces against its own frame") {
    for (const double rising : {400.0, -100.0}) {
        const Run run(
            flat({gliding("m", {0, -rising}), deck(), child_of("m", {"pad", Pad{}, {0, 4}}), spawn_at({0, -200})}),
            {{50, {}}});
        const int tick = run.ticks_of(EventType::bounced).at(0);
        const double impact = step_at(run, tick - 1).y + rising;
        CHECK_NEAR(step_at(run, tick + 1).y + rising, -impact, 50);
    }
}

TEST_CASE("A carried ladder and carried water take the player along") {
    const Run climbing(flat({gliding("m", {200, 0}), child_of("m", {"ladder", Ladder{{32, 400}}}), spawn_at({})}),
                       {{30, {.climb = 1}}, {10, jump}});
    CHECK_NEAR(distance(player_on(climbing, "ladder", 30), {0, -60}), 0, 0.01);
    CHECK_NEAR(step_at(climbing, 40).x, 200, 0.01);

    const Run swimming(flat({gliding("m", {100, 0}), child_of("m", {"pool", Water{{400, 4000}}}), spawn_at({})}),
                       {{120, {}}});
    CHECK_NEAR(step_at(swimming, 120).x, 100, 0.1);
}

TEST_CASE("A player comes back where the spawn has been carried to") {
    const Run run(space(moon_on_arm({.spin = 40}, {child_of("moon", {"h", Hazard{{8, 8}}, {500, 96}})})),
                  {{100, right}, {30, {}}});
    const int death = run.ticks_of(EventType::died).at(0);
    CHECK_NEAR(distance(player_on(run, "moon", death), {500, -97}), 0, 0.01);
}

TEST_CASE("An edit in mid-run leaves the movers where they had got to, and places what is new by its parent") {
    Level level = space(moon_on_arm({.spin = 40}));
    const Run run(level, {{90, {}}});
    level.put(child_of("moon", {"box", Crate{}, {500, 96}}));
    const CompiledLevel edited(level);
    State state = carried_over(*run.compiled, run.last(), edited);
    for (int tick = 0; tick < 45; ++tick) step(edited, state, {});
    const Shift quarter_turn = Shift::about({}, 90);
    CHECK_NEAR(distance(quarter_turn.unmoved(state.player.body.centre), {500, -96}), 0, 0.1);
    CHECK_NEAR(distance(quarter_turn.unmoved(state.dynamic.props[0].position), {500, 96}), 0, 0.5);
}

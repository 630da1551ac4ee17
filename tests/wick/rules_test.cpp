#include <cstdio>
#include <functional>
#include <sstream>

#include "rules/soot.h"
#include "tests/support/programs.h"
#include "tests/wick/playing.h"

using namespace wick;
using namespace wick::test;
using apsis::the_player;

namespace {

Simulation yard(const std::string& entities) {
    const auto level =
        Simulation::from_text(yard_text(entities), source_path("samples/wick/project/levels/yard.level.json"));
    REQUIRE(level.error == "");
    Simulation ready = *level;
    apply_rules(ready);
    return ready;
}

void run_for(Simulation& level, int ticks, apsis::Input input = {}) {
    for (int tick = 0; tick < ticks; ++tick) {
        level.step(input);
        apply_rules(level);
    }
}

/// Whether it came true within ten seconds.
bool run_until(Simulation& level, const std::function<bool()>& holds, apsis::Input input = {}) {
    for (int tick = 0; tick < 600 && !holds(); ++tick) run_for(level, 1, input);
    return holds();
}

apsis::EntityView entity_of(const Simulation& level, std::string_view id) {
    return level.entity(level.find(id).value());
}

void drop_onto(Simulation& level, std::string_view id) {
    REQUIRE(level.set_position(the_player, entity_of(level, id).position - Vec2{0, 50}).error == "");
    REQUIRE(level.set_velocity(the_player, {0, 300}).error == "");
    run_for(level, 8);
}

/// Catches what the rules say of refused commands.
struct Complaints {
    ~Complaints() { std::cerr.rdbuf(usual); }

    std::ostringstream text;
    std::streambuf* usual = std::cerr.rdbuf(text.rdbuf());
};

}  // namespace

TEST_CASE("each level of Wick is won by its route, and the recording repeats without the game") {
    const Scratch scratch;
    const Complaints complaints;
    const auto world = apsis::Campaign::open(WICK_BUNDLE);
    REQUIRE(world->levels.size() == 3);
    for (const apsis::Campaign::Entry& entry : world->levels) {
        CAPTURE(entry.id);
        const auto route = apsis::InputTrack::load(source_path("tests/wick/routes/" + entry.id + ".replay.json"));
        Simulation level = *Simulation::load(entry.path);
        REQUIRE(level.start_recording().error == "");
        apply_rules(level);
        Simulation resumed = *Simulation::load(entry.path);
        while (level.tick() < route->ticks() && !level.won()) {
            run_for(level, 1, route->at(level.tick()));
            if (level.tick() == route->ticks() / 2) REQUIRE(resumed.restore(level.save()).error == "");
        }
        CHECK(level.won());
        CHECK(lives_left(level) == lives_per_level);

        while (resumed.tick() < route->ticks() && !resumed.won()) run_for(resumed, 1, route->at(resumed.tick()));
        CHECK(resumed.hash() == level.hash());

        const std::string replay = scratch.write("run.replay.json", *level.replay());
        std::cout.flush();  // Or the child would print again what is waiting.
        const int status =
            apsis::test::run_program({APSIS_CLI, "simulate", entry.path, "--replay", replay, "--expect", "won"}, [&] {
                if (!std::freopen(scratch.path("out").c_str(), "w", stdout)) std::abort();
            });
        CHECK(status == 0);
        CHECK(has(scratch.read("out"), level.hash()));
    }
    CHECK(complaints.text.str() == "");
}

TEST_CASE("Wick's project has no problems") {
    CHECK(apsis::test::run_program({APSIS_CLI, "check", "--strict", source_path("samples/wick/project")}) == 0);
}

TEST_CASE("thorns take one heart at a time and knock Wick back, and the last heart takes a life") {
    Simulation level = yard(R"({"id": "thorns", "kind": "hazard", "position": [100, -8], "size": [48, 16]})");
    REQUIRE(run_until(level, [&] { return hearts_left(level) < most_hearts; }, {.move = 1}));
    CHECK(level.player().velocity.x < 0);
    CHECK(level.player().velocity.y < 0);
    run_for(level, 60, {.move = 0.4});
    CHECK(hearts_left(level) == 2);

    for (const int hearts : {1, most_hearts}) {
        run_for(level, 120);
        REQUIRE(level.set_position(the_player, {100, -17}).error == "");
        run_for(level, 1);
        CHECK(hearts_left(level) == hearts);
    }
    CHECK(lives_left(level) == lives_per_level - 1);
}

TEST_CASE("a heart waits until Wick is hurt") {
    Simulation level = yard(R"({"id": "heart", "kind": "pickup", "type": "Heart", "position": [0, -17]})");
    run_for(level, 5);
    CHECK_FALSE(entity_of(level, "heart").gone);
    REQUIRE(level.hurt(the_player, 2).error == "");
    run_for(level, 5);
    CHECK(hearts_left(level) == 2);
    CHECK(entity_of(level, "heart").gone);
}

TEST_CASE("a soot patrols between a drop and thorns, and does not see through a wall") {
    Simulation level = yard(R"({"id": "wall", "kind": "solid", "points": [[40, -200], [60, -200], [60, 0], [40, 0]]},
        {"id": "thorns", "kind": "hazard", "position": [176, -8], "size": [48, 16]},
        {"id": "soot", "kind": "marker", "type": "Soot", "position": [300, -12], "properties": {"sight": 900}})");
    const auto soot = [&] { return level.walker("soot").value(); };
    CHECK(run_until(level, [&] { return soot().body.position.x > 370; }));
    CHECK(run_until(level, [&] { return soot().body.position.x < 230; }));
    CHECK_FALSE(sees_wick(level, "soot"));
    CHECK(run_until(level, [&] { return soot().body.position.x > 370; }));
    CHECK_FALSE(soot().dead);
}

TEST_CASE("a soot that sees Wick jumps a step to get to it") {
    Simulation level = yard(R"({"id": "step", "kind": "solid", "points": [[100, -30], [200, -30], [200, 0], [100, 0]]},
        {"id": "soot", "kind": "marker", "type": "Soot", "position": [-40, -12], "properties": {"damage": 2}})");
    REQUIRE(level.set_position(the_player, {125, -47}).error == "");
    CHECK(run_until(level, [&] { return hearts_left(level) == 1; }));
}

TEST_CASE("a soot that gives chase dies in thorns") {
    Simulation level = yard(R"({"id": "thorns", "kind": "hazard", "position": [-70, -8], "size": [48, 16]},
        {"id": "soot", "kind": "marker", "type": "Soot", "position": [-160, -12]})");
    CHECK(run_until(level, [&] { return level.walker("soot")->dead; }));
    CHECK(hearts_left(level) == most_hearts);
}

TEST_CASE("a stomp takes one of a soot's hit points, but a burr is too prickly") {
    Simulation level = yard(R"({"id": "burr", "kind": "enemy", "type": "Burr", "position": [-300, -13], "speed": 0},
        {"id": "soot", "kind": "marker", "type": "Soot", "position": [200, -12], "properties": {"hit_points": 2, "sight": 0}})");
    drop_onto(level, "soot");
    CHECK(level.health("soot")->left == 1);
    CHECK(level.player().velocity.y < 0);
    REQUIRE(level.respawn(the_player).error == "");
    run_for(level, 120);
    drop_onto(level, "soot");
    CHECK(level.walker("soot")->dead);
    CHECK(hearts_left(level) == most_hearts);

    drop_onto(level, "burr");
    CHECK(hearts_left(level) == 2);
    CHECK_FALSE(entity_of(level, "burr").gone);
}

TEST_CASE("a door opens once all its lanterns are lit") {
    const std::string lantern =
        R"("kind": "trigger", "type": "Lantern", "properties": {"opens": {"type": "entity", "value": "door"}}})";
    Simulation level =
        yard(R"({"id": "door", "kind": "door", "position": [300, -48]}, {"id": "a", "position": [80, -28], )" +
             lantern + R"(, {"id": "b", "position": [200, -28], )" + lantern);
    REQUIRE(run_until(level, [&] { return entity_of(level, "a").on; }, {.move = 1}));
    run_for(level, 60);
    CHECK(entity_of(level, "door").position.y == -48);
    CHECK(run_until(level, [&] { return level.player().position.x > 330; }, {.move = 1}));
}

TEST_CASE("a nest hatches one brood at a time, until it is stomped out") {
    Simulation level = yard(R"({"id": "wall", "kind": "solid", "points": [[40, -200], [60, -200], [60, 0], [40, 0]]},
        {"id": "nest", "kind": "enemy", "type": "Nest", "position": [220, -25], "properties": {"period": 1, "hit_points": 1}})");
    const auto kill_brood = [&] {
        for (const std::string_view soot : level.walkers()) {
            if (!level.walker(soot)->dead) CHECK(level.kill(soot).error == "");
        }
    };
    run_for(level, 200);
    CHECK(level.walkers().size() == 2);
    kill_brood();
    run_for(level, 100);
    CHECK(level.walkers().size() == 4);
    kill_brood();
    drop_onto(level, "nest");
    CHECK(entity_of(level, "nest").gone);
    run_for(level, 200);
    CHECK(level.walkers().size() == 4);
}

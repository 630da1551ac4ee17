#include "tests/support/simulations.h"

using namespace apsis;
using namespace apsis::test;

namespace {

Simulation hall_with(Entities more, Player player = {}) {
    more.insert(more.end(), {spawn_at(), floor_block()});
    Simulation run = game_on(flat(more, std::move(player)));
    play_for(run, 10);
    return run;
}

}  // namespace

TEST_CASE("a landing and a jump say where, which way and how hard") {
    Simulation run = hall_with({});
    CHECK_DONE(run.set_position(the_player, {30, -tall - 300}));
    const Told landing = play_for(run, 60, {}, "landed").at(0);
    CHECK_NEAR(distance(landing.position, {30, 0}), 0, 0.01);
    CHECK(landing.normal == screen_up);
    CHECK_NEAR(landing.strength, std::min(std::sqrt(2.0 * 1500 * 300), Player{}.terminal_speed), 25);
    const Told leap = play_for(run, 1, jump, "jumped").at(0);
    CHECK_NEAR(distance(leap.position, {30, 0}), 0, 0.1);
    CHECK(leap.strength == length(run.player().velocity));
}

TEST_CASE("what a game has taken over only tells it of each touch") {
    Entity lava = block("lava", 100, -60, 140, 0);
    lava.as<Solid>()->surface.deadly = true;
    const Entities things{{"it", Hazard{.size = {40, 120}}, {120, -60}},
                          {"it", Enemy{.speed = 0}, {113, -13}},
                          {"it", Pickup{}, {110, -16}},
                          {"it", Goal{.size = {40, 120}}, {120, -60}},
                          lava};
    for (const Entity& thing : things) {
        Simulation run = hall_with({thing});
        for (const char* kind : {"hazard", "enemy", "pickup", "goal"}) CHECK_DONE(run.take_over_kind(kind));
        const std::vector<Told> told = play_for(run, 40, right);
        REQUIRE(told.size() > 1);
        CHECK(std::ranges::count(told, "touched", &Told::type) == std::ssize(told));
        CHECK(told[0].entity == thing.id);
        CHECK_NEAR(told[0].position.x, 100, 1.5);
        CHECK(told[0].normal.x < -0.9);
        CHECK(run.deaths() == 0);
        CHECK(!run.won());
    }
}

TEST_CASE("an id counts before a type, and a type before a kind") {
    Simulation run = game_on_file("tests/fixtures/types/cave.level.json");
    const auto is_spared = [&](const std::string& id) {
        Simulation trial = run;
        CHECK_DONE(trial.set_position(id, trial.player().position));
        trial.step({});
        return trial.deaths() == 0;
    };
    const std::string slime = *run.spawn_type("Slime", run.player().position + Vec2{100, 0});
    CHECK_DONE(run.take_over_kind("enemy"));
    CHECK(is_spared(slime));
    CHECK_DONE(run.take_over_type("Slime", false));
    CHECK(!is_spared(slime));
    CHECK_DONE(run.take_over(slime));
    CHECK(is_spared(slime));
}

TEST_CASE("a game collects and wins when it chooses, from within its loop over the events") {
    Simulation run = hall_with({{"coin", Pickup{}, {60, -16}},
                                {"far", Pickup{}, {-600, -16}},
                                {"exit", Goal{.needs_pickups = true, .next = "cellar"}, {200, -24}}});
    CHECK_DONE(run.take_over("coin"));
    CHECK_DONE(run.take_over("exit"));
    std::string story;
    while (!run.won() && run.tick() < 200) {
        run.step(right);
        for (const EventDetail& event : run.event_details()) {
            story += std::string(event.type) + " ";
            if (event.type == "touched") CHECK_DONE(event.entity == "coin" ? run.collect("coin") : run.win("exit"));
        }
    }
    CHECK(story == "touched collected touched won ");
    CHECK(run.pickups_left() == 1);
    CHECK(run.next_level() == "cellar");
    CHECK_DONE(run.kill(the_player));
    CHECK_DONE(run.hurt(the_player, 9));
    CHECK_DONE(run.remove("exit"));
    CHECK(run.deaths() == 0);
    CHECK(run.won());
    CHECK(run.next_level() == "cellar");
    CHECK(play_for(run, 1).empty());
}

TEST_CASE("a shot does nothing to an enemy that is taken over, and tells its gun") {
    Simulation run = hall_with({{"bug", Enemy{.speed = 0}, {300, -13}}}, {.guns = {"red", "blue"}});
    CHECK_DONE(run.take_over("bug"));
    const Told shot = play_for(run, 40, {.fire = true, .gun = Gun::blue}, "shot").at(0);
    CHECK(shot.entity == "bug");
    CHECK(shot.strength == 2);
    CHECK(shot.normal == Vec2{-1, 0});
    CHECK(!entity_in(run, "bug").on);
}

TEST_CASE("triggers, markers' areas and rooms are entered and left, however fast") {
    const Entities places{{"a", Room{.size = {600, 400}}, {0, -100}},
                          {"b", Room{.size = {600, 400}}, {600, -100}},
                          {"point", Marker{}, {50, -16}},
                          {"shop", Marker{.size = {20, 100}}, {100, -50}},
                          {"trip", Trigger{.size = {20, 100}}, {200, -50}},
                          spawn_at(),
                          floor_block()};
    Simulation run = game_on(flat(places));
    CHECK(story_of(play_for(run, 120, right)) ==
          "entered a; entered shop; left shop; pressed trip; entered trip; released trip; left trip; left a; entered "
          "b; ");

    run.restart();
    play_for(run, 5);
    CHECK_DONE(run.set_velocity(the_player, {9000, -30}));
    CHECK(story_of(play_for(run, 1)) == "entered shop; left shop; ");
    CHECK_DONE(run.set_position(the_player, {100, -30}));
    CHECK_DONE(run.set_velocity(the_player, {}));
    CHECK(story_of(play_for(run, 1)) == "entered shop; ");
    CHECK_DONE(run.remove("shop"));
    CHECK(story_of(play_for(run, 1)) == "left shop; ");
}

TEST_CASE("a change of gravity names the new source, or none for the level's own") {
    Simulation run = hall_with({{"zone", GravityZone{.size = {100, 400}}, {200, -100}}});
    CHECK_DONE(run.set_position(the_player, {200, -100}));
    const std::vector<Told> changes = play_for(run, 3, {}, "gravity_changed");
    REQUIRE(changes.size() == 1);
    CHECK(changes[0].entity == "zone");
    CHECK(changes[0].normal == run.player().up);
    CHECK_DONE(run.set_on("zone", false));
    CHECK(story_of(play_for(run, 3)) == "gravity_changed ; ");
}

TEST_CASE("the released list of events gains nothing in a game that gives no commands") {
    Simulation run = game_on(flat({spawn_at(), floor_block(), {"a", Room{.size = {600, 400}}, {0, -100}}}));
    run.step({});
    CHECK(run.event_details().size() == run.events().size() + 1);
}

TEST_CASE("a pilot that is stepped a tick at a time plays and looks as one that is advanced") {
    Simulation whole = game_on_file("samples/levels/first-orbit.level.json");
    Simulation by_ticks = whole;
    Pilot first({800, 600});
    Pilot second({800, 600});
    int ticks = 0;
    for (int frame = 0; frame < 100; ++frame) {
        const Controls controls{.stick = {1, 0}, .jump = frame % 30 > 20};
        first.control(whole, controls);
        first.advance(whole, 0.027);
        second.control(by_ticks, controls);
        second.give_time(0.027);
        while (second.step(by_ticks)) ++ticks;
    }
    CHECK(ticks == whole.tick());
    CHECK(by_ticks.hash() == whole.hash());
    CHECK(second.camera == first.camera);
}

#include <limits>

#include "tests/support/simulations.h"

using namespace apsis;
using namespace apsis::test;

namespace {

Simulation standing_among(Entities more, bool resets = false) {
    more.insert(more.end(), {spawn_at(), floor_block()});
    Level level = flat(more);
    Settings settings = level.settings();
    settings.reset_on_death = resets;
    settings.bounds = Rect{{-3000, -3000}, {6000, 6000}};
    level.set(settings);
    Simulation run = game_on(level);
    play_for(run, 10);
    return run;
}

double highest_rise(Simulation& run, Input input, int ticks = 90) {
    const double start = run.player().position.y;
    double top = start;
    for (int i = 0; i < ticks; ++i) {
        run.step(input);
        top = std::min(top, run.player().position.y);
    }
    return start - top;
}

}  // namespace

TEST_CASE("a game puts the player anywhere that has room, at once") {
    Simulation run = standing_among({block("wall", 500, -200, 600, 0)});
    CHECK_DONE(run.set_position(the_player, {200, -300}));
    CHECK(run.player().position == Vec2{200, -300});
    CHECK(!run.player().grounded);
    CHECK_DONE(run.set_position(the_player, {505, -100}));
    CHECK(run.player().position.x < 500 - run.player().radius + 0.1);
}

TEST_CASE("a velocity throws the player as high as gravity allows, even out of a jump") {
    for (const int jumping_ticks : {0, 6}) {
        Simulation run = standing_among({});
        play_for(run, jumping_ticks, jump);
        CHECK_DONE(run.set_velocity(the_player, {0, -900}));
        CHECK_NEAR(highest_rise(run, {}), 900.0 * 900 / (2 * 1500), 0.5);
    }
}

TEST_CASE("a push along the ground slides the player, and lifts nobody off a planet") {
    Simulation run = standing_among({});
    CHECK_DONE(run.push(the_player, {400, 0}));
    play_for(run, 60);
    CHECK(run.player().position.x > 40);
    CHECK(run.player().velocity == Vec2{});

    Simulation round = game_on(space({spawn_at({0, -317}), planet("p", {}, 300)}));
    play_for(round, 40, right);
    CHECK_DONE(round.push(the_player, right_of(round.player().up) * 20));
    CHECK(round.player().grounded);
}

TEST_CASE("a wind from the side leaves a jump its height") {
    Simulation calm = standing_among({});
    Simulation windy = calm;
    double top = 0;
    for (int i = 0; i < 40; ++i) {
        windy.step(jump);
        CHECK_DONE(windy.push(the_player, {2, 0}));
        top = std::min(top, windy.player().position.y);
    }
    CHECK_NEAR(-tall - top, highest_rise(calm, jump, 40), 0.1);
    CHECK(windy.player().position.x > 10);
}

TEST_CASE("props and enemies are moved and thrown too") {
    Simulation run = standing_among({{"box", Crate{}, {200, -16}}, {"bug", Enemy{.speed = 0}, {400, -13}}});
    for (const char* id : {"box", "bug"}) {
        CHECK_DONE(run.set_position(id, {id[1] == 'o' ? -300.0 : -500.0, -100}));
        CHECK_DONE(run.set_velocity(id, {0, -600}));
    }
    play_for(run, 24);
    CHECK_NEAR(entity_in(run, "box").position.y, -220, 6);
    CHECK_NEAR(entity_in(run, "bug").position.y, -220, 1);
    CHECK_NEAR(entity_in(run, "bug").position.x, -500, 0.01);
}

TEST_CASE("a game's tuning counts over a power-up's, outlasts a death, and can be taken back") {
    Simulation run = standing_among({}, true);
    CHECK_DONE(run.spawn("pickup", {0, -16}, R"({"grants": {"air_jumps": 2, "jump": {"height": 50}}})"));
    play_for(run, 2);
    CHECK_DONE(run.tune(the_player, R"({"jump": {"height": 200}})"));
    CHECK(run.moves().air_jumps_left == 2);
    CHECK_NEAR(highest_rise(run, jump), 200, 0.5);
    CHECK_DONE(run.tune(the_player, ""));
    play_for(run, 5);
    CHECK_NEAR(highest_rise(run, jump), 50, 0.5);

    CHECK_DONE(run.tune(the_player, R"({"height": 60})"));
    CHECK_DONE(run.kill(the_player));
    CHECK(run.player().height == 60);
    CHECK(run.moves().air_jumps_left == 0);
}

TEST_CASE("hurting takes hit points, knocks back, spares for a while, and kills at none") {
    Simulation run = standing_among({});
    CHECK_DONE(run.set_health(the_player, 3, 5));
    CHECK_DONE(run.hurt(the_player, 2, {-300, -400}, 0.5));
    CHECK_DONE(run.hurt(the_player, 2, {300, -400}, 0.5));
    CHECK(run.health(the_player).value().left == 1);
    CHECK(run.player().velocity == Vec2{-300, -400});
    const std::vector<Told> hurts = play_for(run, 30, {}, "hurt");
    REQUIRE(hurts.size() == 1);
    CHECK(hurts[0].strength == 2);
    CHECK_NEAR(hurts[0].normal.x, -0.6, 1e-9);
    CHECK(run.health(the_player).value().safe_seconds == 0);

    CHECK_DONE(run.hurt(the_player, 2));
    CHECK(run.deaths() == 1);
    CHECK(run.health(the_player).value().left == 5);
    CHECK(story_of(play_for(run, 1)) == "hurt ; died ; ");
}

TEST_CASE("an enemy has hit points, dies of them, is a key, and comes back whole") {
    Simulation run =
        standing_among({{"bug", Enemy{}, {400, -13}}, {"d", Door{}, {900, -48}}, wire("w", {{"bug"}, {"d"}})});
    CHECK_DONE(run.set_health("bug", 2, 2));
    CHECK_DONE(run.hurt("bug", 1));
    CHECK(!entity_in(run, "bug").gone);
    CHECK_DONE(run.hurt("bug", 1));
    CHECK(story_of(play_for(run, 90)) == "hurt bug; hurt bug; killed bug; opening d; opened d; ");
    CHECK(run.health("bug").value().left == 0);
    CHECK_DONE(run.respawn("bug"));
    CHECK(run.health("bug").value().left == 2);
    CHECK_NEAR(entity_in(run, "bug").position.x, 400, 0.01);
}

TEST_CASE("respawning counts no death, and brings a lost prop back") {
    Simulation run = standing_among({{"box", Crate{}, {-200, -100}}});
    play_for(run, 30, right);
    CHECK_DONE(run.respawn(the_player));
    CHECK(run.player().position.x == 0);
    CHECK(run.deaths() == 0);
    CHECK_DONE(run.kill("box"));
    CHECK(story_of(play_for(run, 5)) == "killed box; ");
    CHECK_DONE(run.respawn("box"));
    play_for(run, 60);
    CHECK_NEAR(entity_in(run, "box").position.y, -16, 1);
}

TEST_CASE("a game drives a button or a wire, through a death, until it lets go") {
    for (const char* id : {"b", "w"}) {
        Simulation run = standing_among(
            {{"b", Button{.mode = SwitchMode::once}, {300, -3}}, {"d", Door{}, {900, -48}}, wire("w", {{"b"}, {"d"}})},
            true);
        CHECK_DONE(run.set_signal(id, true));
        CHECK(story_of(play_for(run, 90)) == "opening d; opened d; ");
        CHECK(entity_in(run, id).on);
        CHECK_DONE(run.kill(the_player));
        play_for(run, 90);
        CHECK(entity_in(run, "d").position.y < -140);
        CHECK_DONE(run.set_signal(id, std::nullopt));
        CHECK(story_of(play_for(run, 90)) == "closing d; closed d; ");
    }
}

TEST_CASE("a game works doors, gravity and movers that have no wire") {
    Simulation run = standing_among(
        {{"d", Door{}, {900, -48}}, {"m", Mover{.spin = 60}, {-500, -500}}, planet("p", {0, -1000}, 100)});
    CHECK_DONE(run.set_on("d", true));
    const Vec2 with_planet = run.gravity_at({0, -880});
    CHECK_DONE(run.set_on("p", false));
    CHECK(with_planet.y < down.y / 2);
    CHECK(run.gravity_at({0, -880}) == down);
    CHECK_DONE(run.set_on("m", false));
    play_for(run, 90);
    CHECK(entity_in(run, "d").position.y < -140);
    CHECK_NEAR(entity_in(run, "m").angle, 10, 1e-9);
    CHECK_DONE(run.set_on("m", std::nullopt));
    play_for(run, 20);
    CHECK_NEAR(entity_in(run, "m").angle, 30, 1e-9);
}

TEST_CASE("what is switched off is gone, is not drawn, and does nothing, until it is on again") {
    Simulation run = standing_among(
        {{"spikes", Hazard{}, {100, -8}}, block("wall", 200, -200, 240, 0), {"bug", Enemy{.speed = 0}, {300, -13}}});
    const auto is_drawn = [&](const std::string& id) {
        return std::ranges::count(run.draw_parts_in(Box::around({}, 2000))->parts, id, &DrawnPart::entity) > 0;
    };
    for (const char* id : {"spikes", "wall", "bug"}) {
        CHECK(is_drawn(id));
        CHECK_DONE(run.set_on(id, false));
        CHECK(entity_in(run, id).gone);
        CHECK(!is_drawn(id));
    }
    play_for(run, 120, right);
    CHECK(run.deaths() == 0);
    CHECK(run.player().position.x > 350);
    CHECK_DONE(run.set_on("wall", true));
    CHECK(is_drawn("wall"));
    play_for(run, 120, left);
    CHECK(run.player().position.x > 240);
}

TEST_CASE("a bad command says why, and changes nothing") {
    constexpr double nan = std::numeric_limits<double>::quiet_NaN();
    Simulation run =
        standing_among({{"bug", Enemy{}, {400, -13}}, {"box", Crate{}, {-200, -16}}, {"m", Marker{}, {50, -50}}});
    const std::string stale = *run.spawn("enemy", {600, -13});
    CHECK_DONE(run.remove(stale));
    CHECK_DONE(run.kill("bug"));
    const std::string before = run.save();
    CHECK(has(run.set_position(the_player, {nan, 0}).error, "not finite"));
    CHECK(has(run.set_position(the_player, {2e6, 0}).error, "million"));
    CHECK(has(run.set_velocity(the_player, {1e300, 0}).error, "100,000"));
    CHECK(has(run.push("floor", {1, 0}).error, "is not a walker"));
    CHECK(has(run.push("bug", {1, 0}).error, "Respawn it first"));
    CHECK(has(run.kill(stale).error, "No entity has the id \"spawned-1\""));
    CHECK(has(run.tune(the_player, R"({"run_sped": 3})").error, "run_speed"));
    CHECK(has(run.tune(the_player, R"({"run_speed": -3})").error, "run_speed"));
    CHECK(has(run.tune(the_player, R"({"jump": {"mode": "warp"}})").error, "warp"));
    CHECK(has(run.tune(the_player, "{").error, "The tuning"));
    CHECK(has(run.tune("m", "{}").error, "add_walker first"));
    CHECK(has(run.steer("m", right).error, "add_walker first"));
    CHECK(has(run.add_walker("box").error, "not a marker"));
    CHECK(has(run.add_walker("m", R"({"height": 1})").error, "height"));
    CHECK(has(run.set_health(the_player, 4, 3).error, "Hit points"));
    CHECK(has(run.hurt(the_player, -1).error, "negative"));
    CHECK(has(run.hurt("box", 1).error, "no hit points"));
    CHECK(has(run.set_signal("box", true).error, "gives no signal"));
    CHECK(has(run.take_over("box").error, "is not a hazard"));
    CHECK(has(run.take_over_kind("door").error, "not \"door\""));
    CHECK(has(run.take_over_type("Slime").error, "no type"));
    CHECK(has(run.collect("bug").error, "not a pickup"));
    CHECK(has(run.win(the_player).error, "needs an entity's id"));
    CHECK(has(run.spawn("enemey", {}).error, "enemy"));
    CHECK(has(run.spawn("enemy", {}, R"({"sped": 3})").error, "speed"));
    CHECK(has(run.spawn("enemy", {}, R"({"radius": -3})").error, "radius"));
    CHECK(has(run.spawn("enemy", {}, R"({"id": "bug"})").error, "in use"));
    CHECK(has(run.spawn("enemy", {}, R"({"parent": "nobody"})").error, "nobody"));
    CHECK(has(run.spawn("door", {}, R"({"parent": "box"})").error, "cannot be carried"));
    CHECK(has(run.spawn("enemy", {}, "[1]").error, "The fields"));
    CHECK(has(run.spawn("spawn", {}).error, "only one spawn"));
    CHECK(has(run.spawn_prefab("absent", {}).error, "absent"));
    CHECK(has(run.remove("start").error, "the player needs"));
    CHECK(has(run.set_on("start", false).error, "the player needs"));
    CHECK(has(run.start_recording().error, "Restart first"));
    CHECK(has(run.replay().error, "start_recording"));
    CHECK(run.save() == before);
}

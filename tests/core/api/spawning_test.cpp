#include <random>

#include "tests/support/simulations.h"

using namespace apsis;
using namespace apsis::test;

TEST_CASE("a spawned kind, type or prefab plays and is drawn as a placed one is") {
    Simulation run = game_on_file("tests/fixtures/types/cave.level.json");
    const Vec2 here = run.player().position;
    const std::size_t count = run.entity_count();
    const int revision = run.revision();
    const std::string slime = *run.spawn_type("Slime", here + Vec2{90, -20}, R"({"properties": {"sight": 7}})");
    CHECK(run.revision() != revision);
    CHECK(entity_in(run, slime).type == "Slime");
    CHECK(entity_in(run, slime).size == Vec2{32, 32});
    CHECK(run.field(slime, "sight") == FieldItems{7.0});
    CHECK(run.field(slime, "home") == FieldItems{Vec2{64, 0}});
    CHECK(std::ranges::count(run.draw_parts_in(Box::around(here, 300))->parts, slime, &DrawnPart::entity) == 1);

    CHECK(*run.spawn_prefab("vault", here + Vec2{0, -2000}, R"({"id": "second"})") == "second");
    CHECK(run.entity_count() > count + 2);
    CHECK_DONE(run.remove("second"));
    CHECK_DONE(run.remove(slime));
    CHECK(run.entity_count() == count);
    CHECK(*run.spawn("pickup", here) != slime);
    CHECK(has(story_of(play_for(run, 1)), "collected spawned-2"));
    run.restart();
    CHECK(run.entity_count() == count);
}

TEST_CASE("fields that are written from values keep a user's text as text") {
    Simulation run = game_on(flat({spawn_at(), floor_block()}));
    const std::string name = "\"}, \"kind\": \"é\n";
    JsonFields fields;
    fields.text("name", name)
        .vector("size", {1.5, 2})
        .object("properties", JsonFields().flag("lit", true).number("gold", 0.1));
    const std::string id = *run.spawn("marker", {}, fields.json());
    CHECK(entity_in(run, id).name == name);
    CHECK(entity_in(run, id).size == Vec2{1.5, 2});
    CHECK(run.field(id, "lit") == FieldItems{true});
    CHECK(run.field(id, "gold") == FieldItems{0.1});
    CHECK(!run.tune(the_player, JsonFields().number("run_speed", std::nan("")).json()));
}

TEST_CASE("spawned ground bears the player, and those on it fall when it is removed") {
    Simulation run = game_on(flat({spawn_at({0, -200}), floor_block()}));
    const std::string shelf = *run.spawn("solid", {0, -100}, R"({"points": [[-90, 0], [90, 0], [90, 20], [-90, 20]]})");
    const std::string bug = *run.spawn("enemy", {60, -113}, R"({"speed": 0})");
    const std::string box = *run.spawn("crate", {-60, -116});
    play_for(run, 90);
    CHECK_NEAR(run.player().position.y, -100 - tall, 0.1);
    CHECK_DONE(run.remove(shelf));
    play_for(run, 60);
    CHECK_NEAR(run.player().position.y, -tall, 0.1);
    CHECK(entity_in(run, bug).position.y > -14);
    CHECK(entity_in(run, box).position.y > -17);
}

TEST_CASE("what is removed takes its children, can still be told of, and leaves a teleporter dead") {
    Entity hat{"hat", Pickup{}, {400, -40}};
    hat.parent = "bug";
    Simulation run = game_on(flat({spawn_at(),
                                   floor_block(),
                                   {"bug", Enemy{}, {400, -13}},
                                   hat,
                                   {"in", Pad{.mode = PadMode::teleport, .target = "out"}, {-200, -4}},
                                   {"out", Pad{}, {-900, -4}}}));
    CHECK_DONE(run.remove("bug"));
    CHECK(!run.find("hat"));
    CHECK(run.pickups_left() == 0);

    const std::string brief =
        *run.spawn("enemy", {300, -13}, R"({"id": "an-id-that-is-too-long-to-lie-in-its-string"})");
    CHECK_DONE(run.kill(brief));
    CHECK_DONE(run.remove(brief));
    CHECK_DONE(run.remove("out"));
    CHECK_DONE(run.set_position(the_player, {-200, -100}));
    CHECK(story_of(play_for(run, 60)) == "killed " + brief + "; ");
}

TEST_CASE("spawning and removing far things changes nothing else in a run") {
    const std::vector<const char*> kinds{"enemy", "pickup", "marker",  "hazard", "platform",
                                         "door",  "mover",  "trigger", "button"};
    std::mt19937 random(18);
    for (const char* name : {"first-orbit", "pest-control", "borrowed-time", "orrery", "ferry", "tightrope",
                             "three-rooms", "locksmith", "moonrise"}) {
        CAPTURE(name);
        const std::string stem = std::string("samples/levels/") + name;
        Simulation plain = game_on_file(stem + ".level.json");
        Simulation busy = plain;
        const InputTrack track = *InputTrack::load(source_path(stem + ".replay.json"));
        while (!plain.won() && plain.tick() < track.ticks()) {
            if (busy.find("0")) {
                CHECK_DONE(busy.remove("0"));
            } else if (random() % 8 == 0) {
                // Its id comes before all others, so that every index moves.
                CHECK_DONE(busy.spawn(kinds[random() % kinds.size()], {90'000, 90'000}, R"({"id": "0"})"));
                CHECK_DONE(busy.draw_parts_in(Box::around(busy.player().position, 100), 0.5));
            }
            CHECK_DONE(track.step(plain));
            CHECK_DONE(track.step(busy));
            REQUIRE(busy.player().position == plain.player().position);
        }
        CHECK(busy.won());
        for (std::size_t i = 0; i < plain.entity_count(); ++i)
            CHECK(entity_in(busy, plain.entity(i).id).position == plain.entity(i).position);
    }
}

TEST_CASE("a dead walker or enemy that an edit moves starts afresh, with all its hit points") {
    const auto hall = [](double x) {
        return flat({spawn_at(), floor_block(), {"bug", Enemy{}, {x, -13}}, {"pal", Marker{}, {x, -17}}});
    };
    Simulation run = game_on(hall(300));
    CHECK_DONE(run.add_walker("pal"));
    for (const char* id : {"bug", "pal"}) {
        CHECK_DONE(run.set_health(id, 2, 2));
        CHECK_DONE(run.hurt(id, 5));
    }
    CHECK_DONE(run.reload_from_text(write_level(hall(500))));
    for (const char* id : {"bug", "pal"}) {
        CHECK(entity_in(run, id).position.x == 500);
        CHECK(run.health(id).value().left == 2);
    }
}

TEST_CASE("a reload keeps what the game has spawned, removed and ordered") {
    Entities entities{spawn_at(), floor_block(), {"d", Door{}, {900, -48}}, {"coin", Pickup{}, {500, -16}}};
    Simulation run = game_on(flat(entities));
    const std::string pal = *run.spawn("marker", {200, -17});
    CHECK_DONE(run.add_walker(pal));
    CHECK_DONE(run.set_health(pal, 2, 4));
    CHECK_DONE(run.steer(pal, right));
    CHECK_DONE(run.remove("coin"));
    CHECK_DONE(run.set_on("d", true));
    play_for(run, 30);
    const Vec2 was = run.walker(pal).value().body.position;

    entities.push_back({"a-new-one", Enemy{}, {-500, -13}});
    CHECK_DONE(run.reload_from_text(write_level(flat(entities))));
    CHECK(run.find("a-new-one"));
    CHECK(!run.find("coin"));
    CHECK(run.walker(pal).value().body.position == was);
    CHECK(run.health(pal).value().left == 2);
    CHECK(entity_in(run, "d").on);
    play_for(run, 10);
    CHECK(run.walker(pal).value().body.position.x > was.x + 20);
}

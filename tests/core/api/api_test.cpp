#include <thread>
#include "apsis/apsis.h"
#include "core/base/files.h"
#include "core/format/level_file.h"
#include "core/format/level_list.h"
#include "core/math/polygon.h"
#include "tests/support/check.h"
#include "tests/support/levels.h"
#include "tests/support/scratch.h"
#include "tests/support/simulations.h"

using namespace apsis;
using namespace apsis::test;

namespace {

Level button_and_door() {
    return flat({spawn_at(),
                 floor_block(),
                 {"b", Button{.mode = SwitchMode::once}, {80, -3}},
                 {"d", Door{}, {300, -48}},
                 wire("w", {{"b"}, {"d"}}),
                 {"star", Pickup{}, {200, -16}},
                 {"g", Goal{.needs_pickups = true, .next = "third"}, {500, -24}}});
}

}  // namespace

TEST_CASE("a simulation plays a replay to the hash of the core's own run, drawn or not") {
    for (const char* name : {"first-orbit", "heavy-lifting"}) {
        const std::string stem = source_path("samples/levels") + "/" + name;
        Simulation run = *Simulation::load(stem + ".level.json");
        const InputTrack track = *InputTrack::load(stem + ".replay.json");
        while (!run.won() && run.tick() < track.ticks()) {
            run.step(track.at(run.tick()));
            if (run.tick() % 100 == 0) CHECK(run.draw(run.extent(), 0.5).parts.size() > 10);
        }
        const CompiledLevel compiled(load_level(stem + ".level.json")->level);
        CHECK(run.won());
        run.step(right);
        CHECK(run.hash() == run_replay(compiled, *load_replay(stem + ".replay.json")).hash.text());
    }
}

TEST_CASE("poses, states and events follow the run, and a copy and a restart are independent") {
    Simulation run = game_on(button_and_door());
    const Simulation start = run;
    const auto entity = [&](const char* id) { return run.entity(run.find(id).value()); };
    CHECK(!entity("b").on);
    CHECK(!entity("g").on);
    CHECK(entity("d").size == Vec2{16, 96});
    CHECK(!run.find("absent"));
    std::string story;
    for (int i = 0; i < 400; ++i) {
        const bool was_won = run.won();
        run.step(right);
        for (const EventView& event : was_won ? std::vector<EventView>{} : run.events())
            story += event.entity.empty() ? "" : std::string(event.type) + " " + std::string(event.entity) + ";";
    }
    CHECK(story == "pressed b;released b;collected star;won g;");
    CHECK(entity("b").on);
    CHECK(entity("w").on);
    CHECK(entity("star").gone);
    CHECK(entity("g").on);
    CHECK(entity("d").position == Vec2{300, -144});
    CHECK(run.next_level() == "third");
    CHECK(run.player().grounded);
    CHECK(run.gravity_at({}) == down);
    CHECK(start.tick() == 0);
    CHECK(start.pickups_left() == 1);
    run.restart();
    CHECK(run.hash() == start.hash());
    run.restart(Vec2{40, -200});
    run.step({.move = std::nan("")});
    run.step({.move = 1e9});
    CHECK_NEAR(run.player().position.x, 40, 1);
    CHECK_THROWS_AS(run.entity(99), std::out_of_range);
}

TEST_CASE("markers and custom properties are read, with files' paths made absolute") {
    const Simulation run = *Simulation::load(source_path("tests/fixtures/v1/bundle"));
    const EntityView marker = run.entities_of_kind("marker").at(0);
    CHECK(marker.type == "music");
    CHECK(marker.size == Vec2{10, 10});
    CHECK(marker.points.back() == Vec2{9, 9});
    CHECK(!marker.gone);
    const auto map = std::ranges::find(run.properties(), "map", &Property::name);
    CHECK(files::is_file(std::get<std::string>(map->value)));
    CHECK(Simulation::load(source_path("tests/fixtures/v1/bundle/bundle.json"))->hash() == run.hash());
    CHECK(run.entity(*run.find("floor")).properties[0].name == "soft");
}

TEST_CASE("a campaign lists its levels, follows a goal's next, and says why it cannot be loaded") {
    const Scratch scratch;
    REQUIRE(save_level(button_and_door(), scratch.path("a.level.json")).has_value());
    REQUIRE(save_level(flat({floor_block()}), scratch.path("b.level.json")).has_value());
    const std::string path = scratch.write(
        "a.world.json",
        write_world({{{"first", "a.level.json"}, {"second", "b.level.json"}, {"third", "c.level.json"}}}));
    const Campaign campaign = *Campaign::open(path);
    Simulation run = *Simulation::load(path);
    CHECK(campaign.after(0, run) == 1U);
    CHECK(!campaign.after(2, run));
    for (int i = 0; i < 400; ++i) run.step(right);
    CHECK(campaign.after(0, run) == 2U);
    CHECK(has(Simulation::load(campaign.levels[1].path).error, "spawn"));
    CHECK(has(Simulation::load(campaign.levels[2].path).error, "c.level.json"));
    CHECK(has(Campaign::open(scratch.path("absent")).error, "absent"));
    CHECK(has(Campaign::open(scratch.write("e.world.json", write_world({}))).error, "no levels"));
    CHECK(has(Campaign::open(scratch.write("t.world.json", write_world({{{"x", "a"}, {"x", "b"}}}))).error, "twice"));
}

TEST_CASE("a pilot runs ticks by the clock, keeps a tap between two, and follows the player") {
    Simulation run = game_on(button_and_door());
    Pilot pilot({800, 600});
    pilot.advance(run, 0.1);
    pilot.control(run, {.jump = true});
    pilot.control(run, {.stick = {1, 0}});
    CHECK(pilot.advance(run, 0.05).at(0).type == "jumped");
    for (int i = 0; i < 144; ++i) pilot.advance(run, 1.0 / 144);
    CHECK_NEAR(run.tick(), 69, 1);
    CHECK(distance(pilot.camera.centre, run.player().position) < 80);
    CHECK(std::holds_alternative<Backdrop>(pilot.draw(run).parts.at(0)->at(0)));
}

TEST_CASE("outlines are merged without seams, with holes and one-way tops apart") {
    Entity shelf = block("shelf", 0, -300, 100, -290);
    shelf.as<Solid>()->one_way = true;
    const Outlines outlines =
        game_on(flat({spawn_at({0, -500}),
                      block("a", 0, 0, 100, 20),
                      block("b", 100, 0, 300, 20),
                      shelf,
                      {"c",
                       Solid{{{0, 0}, {90, 0}, {90, 90}, {0, 90}}, {{{30, 30}, {60, 30}, {60, 60}, {30, 60}}}},
                       {1000, 0}},
                      planet("p", {2000, 0}, 100)}))
            .outlines();
    REQUIRE(outlines.size() == 5);
    CHECK(outlines[0].points.size() == 4);
    CHECK_NEAR(signed_area(outlines[0].points), 300 * 20, 40);
    CHECK(outlines[1].type == Outline::Type::solid);
    CHECK(outlines[2].type == Outline::Type::hole);
    for (const Vec2 point : outlines[3].points) CHECK_NEAR(distance(point, {2000, 0}), 100, 0.11);
    CHECK(outlines[4] == Outline{Outline::Type::one_way, {{0, -300}, {100, -300}}});
}

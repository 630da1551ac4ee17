#include "tests/support/simulations.h"

using namespace apsis;
using namespace apsis::test;

namespace {

/// The walker starts at x = 300.
Simulation with_walker_among(Entities more, bool works_switches = false, std::string_view tuning = "") {
    more.insert(more.end(), {spawn_at(), floor_block(), {"pal", Marker{}, {300, -tall - 1}}});
    Simulation run = game_on(flat(more));
    CHECK_DONE(run.add_walker("pal", tuning, works_switches));
    play_for(run, 10);
    return run;
}

Vec2 place_of_pal(const Simulation& run) {
    return run.walker("pal").value().body.position;
}

}  // namespace

TEST_CASE("a walker that is given a replay's inputs goes just where the player does") {
    for (const char* name : {"first-orbit", "chimney", "orrery", "springboard", "ferry", "waterworks", "fairground"}) {
        CAPTURE(name);
        const std::string stem = std::string("samples/levels/") + name;
        Simulation run = game_on_file(stem + ".level.json");
        const InputTrack track = *InputTrack::load(source_path(stem + ".replay.json"));
        const std::string twin = *run.spawn("marker", run.entities_of_kind("spawn").at(0).position);
        CHECK_DONE(run.add_walker(twin));
        const double radius = run.player().radius;
        double furthest = 0;
        while (!run.won() && run.tick() < track.ticks() && run.player().radius == radius) {
            CHECK_DONE(run.steer(twin, track.at(run.tick())));
            run.step(track.at(run.tick()));
            furthest = std::max(furthest, distance(run.walker(twin).value().body.position, run.player().position));
        }
        CHECK(run.won());
        CHECK(furthest < 0.01);
    }
}

TEST_CASE("a walker has its own tuning, events, view and shapes") {
    Simulation run = with_walker_among({}, false, R"({"run_speed": 60, "radius": 6, "height": 12})");
    CHECK_DONE(run.steer("pal", jump_right));
    const std::vector<Told> jumps = play_for(run, 120, {}, "jumped");
    REQUIRE(jumps.size() == 1);
    CHECK(jumps[0].walker == "pal");
    CHECK(run.player().position.x == 0);
    CHECK(run.motion(run.find("pal").value()).velocity.x == doctest::Approx(60));
    CHECK(entity_in(run, "pal").position == place_of_pal(run));
    CHECK_NEAR(place_of_pal(run).y, -6, 0.1);
    CHECK(run.walkers() == std::vector<std::string_view>{"pal"});

    const Drawing drawing = *run.draw_parts_in(Box::around({}, 1000), 0.5);
    const auto part = std::ranges::find(drawing.parts, "walker", &DrawnPart::role);
    REQUIRE(part != drawing.parts.end());
    CHECK(part->entity == "pal");

    const Vec2 place = place_of_pal(run);
    CHECK_DONE(run.add_walker("pal", R"({"run_speed": 70, "radius": 6, "height": 12})"));
    CHECK(place_of_pal(run) == place);
    CHECK(run.tuning_field("pal", "run_speed") == FieldItems{70.0});
}

TEST_CASE("only a walker that works switches presses buttons, trips triggers and cracks ledges") {
    Entity ledge = block("ledge", 560, -4, 700, 0);
    ledge.as<Solid>()->crumbling.crumble_after = 0.1;
    for (const bool works : {false, true}) {
        Simulation run = with_walker_among({{"b", Button{}, {380, -3}}, {"t", Trigger{}, {480, -20}}, ledge}, works);
        CHECK_DONE(run.steer("pal", {.move = 0.5}));
        const std::string story = story_of(play_for(run, 240));
        CHECK(bool(has(story, "pressed b")) == works);
        CHECK(bool(has(story, "pressed t")) == works);
        CHECK(bool(has(story, "crumbled ledge")) == works);
        CHECK(has(story, "entered t"));
    }
}

TEST_CASE("a walker only tells of what it touches, and pushes crates") {
    Simulation run = with_walker_among({{"coin", Pickup{}, {350, -16}},
                                        {"spikes", Hazard{}, {420, -8}},
                                        {"bug", Enemy{.speed = 0}, {500, -13}},
                                        {"box", Crate{}, {600, -16}}});
    CHECK_DONE(run.steer("pal", right));
    const std::string story = story_of(play_for(run, 150));
    for (const char* touched : {"touched coin", "touched spikes", "touched bug"}) CHECK(has(story, touched));
    CHECK(run.pickups_left() == 1);
    CHECK(entity_in(run, "box").position.x > 700);

    CHECK_DONE(run.set_position("pal", {15, -tall}));
    const Told meeting = play_for(run, 1, {}, "touched").at(0);
    CHECK(meeting.entity == "pal");
    CHECK(meeting.walker == "");
    CHECK(meeting.normal.x < -0.9);
}

TEST_CASE("a walker is crushed, falls out of the level, and is respawned") {
    Simulation run = with_walker_among({{"press", Platform{.path = {{0, 100}}}, {300, -100}}});
    CHECK(has(story_of(play_for(run, 120)), "killed pal"));
    CHECK(run.walker("pal").value().dead);
    CHECK_DONE(run.remove("press"));
    CHECK_DONE(run.respawn("pal"));
    CHECK_NEAR(place_of_pal(run).x, 300, 0.01);
    CHECK_DONE(run.set_position("pal", {0, 900'000}));
    CHECK(has(story_of(play_for(run, 1)), "killed pal"));
    CHECK_DONE(run.remove("pal"));
    CHECK(!run.walker("pal"));
}

TEST_CASE("a walker that has a skin plays its death once") {
    Simulation run = game_on_file("samples/wick/project/levels/garden.level.json");
    const std::string pal = *run.spawn("marker", run.player().position, R"({"skin": "player"})");
    const auto is_drawn = [&] {
        return std::ranges::count(run.draw_parts_in(run.extent())->parts, pal, &DrawnPart::entity) > 0;
    };
    CHECK_DONE(run.add_walker(pal));
    CHECK_DONE(run.kill(pal));
    play_for(run, 10);
    CHECK(is_drawn());
    play_for(run, 60);
    CHECK(!is_drawn());
}

TEST_CASE("a walker's shot leaves it, and the player's hits it") {
    Simulation run = with_walker_among({}, false, R"({"guns": ["red"]})");
    CHECK_DONE(run.tune(the_player, R"({"guns": ["red"]})"));
    CHECK_DONE(run.steer("pal", {.fire = true}));
    CHECK(story_of(play_for(run, 30, {.fire = true})) == "fired ; fired ; shot pal; ");
}

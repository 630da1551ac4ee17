#include <limits>
#include <thread>

#include "apsis/apsis.h"
#include "core/format/level_file.h"
#include "core/math/noise.h"
#include "core/runtime/query/level_forms.h"
#include "tests/support/levels.h"
#include "tests/support/scratch.h"

using namespace apsis;
using namespace apsis::test;

namespace {

Simulation run_to_ask(const Level& level) {
    Loaded<Simulation> run = Simulation::from_text(write_level(level));
    REQUIRE_MESSAGE(run, run.error);
    return std::move(*run);
}

/// What a ray that falls at that x from high up meets first, or "nothing".
std::string thing_under(const Simulation& run, double x, const QueryFilter& filter = {category::all}) {
    const CastHit hit = run.cast_ray({x, -500}, {0, 1000}, filter);
    return hit ? std::string(hit.entity) : "nothing";
}

void let_ticks_pass(Simulation& run, int ticks, Input input = {}) {
    for (int i = 0; i < ticks; ++i) run.step(input);
}

}  // namespace

TEST_CASE("a ray names what it hits, with the point, the normal and the fraction") {
    const Simulation run = run_to_ask(flat({spawn_at(), floor_block()}));
    const CastHit hit = run.cast_ray({100, -25}, {40, 100});
    CHECK(hit.entity == "floor");
    CHECK(hit.categories == category::ground);
    CHECK(hit.point == Vec2{110, 0});
    CHECK(hit.normal == screen_up);
    CHECK(hit.fraction == 0.25);

    const CastHit miss = run.cast_ray({100, -25}, {0, 20});
    CHECK_FALSE(miss);
    CHECK(miss.point == Vec2{100, -5});
    CHECK(miss.fraction == 1);
    CHECK_FALSE(run.cast_ray({100, 0}, {}));
}

TEST_CASE("a ray passes out of what it starts in, and a sweep hits that at once") {
    const Entity tube{"tube", LineWell{.pull = {.radius = 24, .solid = true}, .wave = Wave{2, 1}}, {0, -600}};
    const Simulation run = run_to_ask(flat({spawn_at(), floor_block(), block("box", 100, -90, 150, -40), tube}));
    CHECK(run.cast_ray({120, -60}, {0, 100}).entity == "floor");
    CHECK(run.cast_ray(run.player().position, {0, 100}, {category::all}).entity == "floor");
    CHECK_FALSE(run.cast_ray({-150, -600}, {600, 0}));
    CHECK(run.cast_ray({120, 0}, {0, 10}).fraction == 0);
    CHECK_FALSE(run.cast_ray({120, 0}, {0, -10}));

    const CastHit hit = run.sweep(Probe::circle({120, -60}, 2), {0, 100});
    CHECK(hit.entity == "box");
    CHECK(hit.fraction == 0);
    CHECK(hit.normal == Vec2{});
}

TEST_CASE("a probe that has been swept onto the ground slides over its seams, at any angle") {
    for (const double angle : {0.0, 37.0, 180.0}) {
        const Simulation run = run_to_ask(turned(
            flat({spawn_at(), block("a", -50, 0, 200, 50), block("b", 200, 0, 500, 50), block("c", 400, -99, 500, 0)}),
            angle));
        const auto turn = [&](Vec2 vector) { return rotated(vector, direction(angle)); };
        const Vec2 from = turn({100, -70});
        for (Probe probe : {Probe::circle(from, 10), Probe::box(from, {20, 20}, angle),
                            Probe::capsule(from, turn(screen_up), 10, 20)}) {
            const CastHit landing = run.sweep(probe, turn({0, 100}));
            CHECK_NEAR(landing.fraction, 0.6, 1e-9);
            probe.centre += turn({0, 100}) * landing.fraction;
            std::vector<Overlap> found;
            CHECK(run.find_overlaps(probe, found));
            CHECK(found.empty());
            CHECK_NEAR(distance(run.sweep(probe, turn({0, 5})).normal, turn(screen_up)), 0, 1e-9);
            const CastHit wall = run.sweep(probe, turn({1000, 0}));
            CHECK(wall.entity == "c");
            CHECK_NEAR(wall.fraction, 0.29, 1e-9);
        }
    }
}

TEST_CASE("one-way ground stops only what comes down on it") {
    const Simulation run = run_to_ask(flat({spawn_at(), {"shelf", Platform{.one_way = true}, {200, -92}}}));
    CHECK(run.cast_ray({200, -200}, {0, 200}).categories == category::one_way);
    CHECK_FALSE(run.cast_ray({200, 0}, {0, -200}));
    CHECK_NEAR(run.sweep(Probe::box({200, -200}, {20, 20}), {0, 200}).fraction, 0.45, 1e-9);
    CHECK_FALSE(run.sweep(Probe::box({200, 0}, {20, 20}), {0, -200}));
    CHECK_FALSE(run.sweep(Probe::box({200, -105}, {20, 20}), {0, 200}));
    CHECK_FALSE(run.sweep(Probe::box({100, -100}, {20, 20}), {200, 1}));
}

TEST_CASE("a point is in a tile layer just where it is in a tile, under corners and slopes too") {
    constexpr int side = 24;
    constexpr double cell = 32;
    const TileFace diamond{.collision = {{{0.5, 0}, {1, 0.5}, {0.5, 1}, {0, 0.5}}}};
    Noise noise(1);
    std::vector<PlacedTile> tiles;
    for (int n = 0; n < side * side; ++n) {
        if (noise.below(2) == 0) tiles.push_back({{n / side, n % side}, noise.below(2)});
    }
    const Tiles layer{.solid = true, .map = {{TileFace{}, diamond}, tiles}};
    const Simulation run = run_to_ask(flat({spawn_at(), {"tiles", layer}}));
    std::vector<Overlap> found;
    const auto is_inside = [&](Cell at, Vec2 within) {
        REQUIRE(run.find_overlaps(Probe::point((at.corner() + within) * cell), found));
        return !found.empty();
    };
    for (int n = 0; n < side * side; ++n) {
        const Cell at{n / side, n % side};
        CHECK(is_inside(at, {0.5, 0.4}) == !layer.map.at(at).empty());
        const bool is_between_empty_cells = layer.map.at(at).empty() && layer.map.at(at - Cell{0, 1}).empty();
        if (is_between_empty_cells) CHECK_FALSE(is_inside(at, {0, 0.4}));
    }
}

TEST_CASE("a filter chooses by category and type, and leaves out an id") {
    Entity lava = block("lava", 80, -40, 120, -30);
    lava.as<Solid>()->surface.deadly = true;
    const Simulation run = run_to_ask(flat({spawn_at(),
                                            floor_block(),
                                            lava,
                                            {"nest", Marker{"nest", {20, 20}}, {100, -100}},
                                            {"zone", Marker{"zone", {20, 20}}, {100, -200}}}));
    CHECK(thing_under(run, 100) == "zone");
    CHECK(thing_under(run, 100, {}) == "lava");
    CHECK(thing_under(run, 100, {category::hazard}) == "lava");
    CHECK(thing_under(run, 100, {.ignore = "lava"}) == "floor");
    CHECK(thing_under(run, 100, {.categories = category::all, .type = "nest"}) == "nest");
    CHECK(thing_under(run, 100, {0}) == "nothing");
    CHECK(thing_under(run, 0).empty());
    CHECK(thing_under(run, 0, {category::all, the_player}) == "floor");
}

TEST_CASE("questions follow commands, restarts, restores and reloads") {
    const Level level = flat({spawn_at(),
                              floor_block(),
                              block("wall", 90, -50, 110, 0),
                              {"coin", Pickup{}, {200, -50}},
                              {"fire", Hazard{}, {300, -50}},
                              {"pal", Marker{.size = {10, 10}}, {400, -50}}});
    Simulation run = run_to_ask(level);
    const std::string at_start = run.save();
    CHECK(thing_under(run, 200) == "coin");
    REQUIRE(run.collect("coin"));
    CHECK(thing_under(run, 200) == "floor");
    REQUIRE(run.set_on("fire", false));
    CHECK(thing_under(run, 300) == "floor");
    REQUIRE(run.set_on("wall", false));
    CHECK(thing_under(run, 100) == "floor");
    REQUIRE(run.set_on("wall", true));
    CHECK(thing_under(run, 100) == "wall");
    REQUIRE(run.remove("wall"));
    CHECK(thing_under(run, 100) == "floor");

    REQUIRE(run.add_walker("pal"));
    CHECK(run.cast_ray({400, -500}, {0, 1000}, {category::all}).categories == category::walker);
    REQUIRE(run.set_position("pal", {600, -50}));
    CHECK(thing_under(run, 400) == "floor");
    CHECK(thing_under(run, 600) == "pal");
    REQUIRE(run.spawn("enemy", {500, -50}, R"({"id": "bug"})"));
    CHECK(thing_under(run, 500) == "bug");
    const std::string with_bug = run.save();
    REQUIRE(run.kill("bug"));
    CHECK(thing_under(run, 500) == "floor");

    run.restart();
    CHECK(thing_under(run, 100) == "wall");
    REQUIRE(run.restore(with_bug));
    CHECK(thing_under(run, 500) == "bug");
    CHECK(thing_under(run, 100) == "floor");
    REQUIRE(run.restore(at_start));
    CHECK(thing_under(run, 200) == "coin");
    REQUIRE(run.reload_from_text(write_level(flat({spawn_at(), block("slab", -50, 0, 250, 9)}))));
    CHECK(thing_under(run, 200) == "slab");
}

TEST_CASE("a ledge that has crumbled is not hit until it is back") {
    Entity solid = block("ledge", -50, 0, 50, 16);
    solid.as<Solid>()->crumbling = {0.1, 1};
    for (const Entity& ledge : {solid, Entity{"ledge", Platform{.crumbling = {0.1, 1}}, {0, 8}}}) {
        Simulation run = run_to_ask(flat({spawn_at(), ledge, block("pit", -99, 200, 99, 250)}));
        CHECK(thing_under(run, 30) == "ledge");
        let_ticks_pass(run, 30);
        CHECK(thing_under(run, 30) == "pit");
        let_ticks_pass(run, 90);
        CHECK(thing_under(run, 30) == "ledge");
    }
}

TEST_CASE("a level's forms share their ground with those from before a spawn, unless that was of ground") {
    Entity carried = block("carried", 0, -99, 9, -90);
    carried.parent = "wheel";
    Level level = flat({spawn_at(), floor_block(), carried, {"wheel", Mover{.spin = 10}}});
    const LevelForms first(CompiledLevel(level), nullptr);
    level.put({"bug", Enemy{}});
    level.put({"coin", Pickup{}});
    const LevelForms second(CompiledLevel(level), &first);
    CHECK(second.fixed().ground == first.fixed().ground);
    CHECK(second.carried().front().ground == first.carried().front().ground);
    level.put(block("wall", 0, 0, 9, 9));
    CHECK(LevelForms(CompiledLevel(level), &second).fixed().ground != first.fixed().ground);
}

TEST_CASE("a question with a bad number is refused") {
    const Simulation run = run_to_ask(flat({spawn_at(), floor_block()}));
    constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();
    CHECK(run.cast_ray({not_a_number, 0}, {0, 1}).error.starts_with("The position"));
    CHECK(run.cast_ray({}, {0, Box::endless}).error.starts_with("The move"));
    CHECK_FALSE(run.cast_ray({0, -5}, {0, 1e300}));
    CHECK(run.cast_ray({0, -5}, {0, 1e7}).entity == "floor");
    CHECK(run.sweep(Probe::circle({}, -1), {}).error.starts_with("A probe's size"));
    CHECK(run.sweep(Probe::box({}, {1, 1}, not_a_number), {}).error.starts_with("The probe's angle"));
    std::vector<Overlap> found{{"kept"}};
    CHECK_FALSE(run.find_overlaps(Probe::box({}, {not_a_number, 1}), found));
    CHECK(found.size() == 1);
}

TEST_CASE("copies on other threads ask at once, and get the same answers and the same run") {
    const std::string stem = source_path("samples/levels/fairground");
    Simulation quiet = *Simulation::load(stem + ".level.json");
    const InputTrack track = *InputTrack::load(stem + ".replay.json");
    constexpr int ticks = 300;
    std::vector<Simulation> runs(2, quiet);
    std::array<double, 2> sums{};
    const auto play = [&](std::size_t which) {
        for (Simulation& run = runs[which]; run.tick() < ticks; run.step(track.at(run.tick())))
            sums[which] += run.cast_ray(run.player().position, direction(run.tick() * 7) * 400).fraction;
    };
    std::thread other(play, 1);
    play(0);
    other.join();
    while (quiet.tick() < ticks) quiet.step(track.at(quiet.tick()));
    CHECK(sums[0] < ticks);
    CHECK(sums[0] == sums[1]);
    CHECK(runs[0].hash() == quiet.hash());
}

TEST_CASE("every built-in field of an entity can be read by its key") {
    const Points corners{{0, 0}, {90, 0}, {0, 90}};
    const Simulation run = run_to_ask(flat({spawn_at(),
                                            {"door", Door{.speed = 75}, {99, 0}},
                                            {"bug", Enemy{.weak_to = Gun::blue}, {200, 0}},
                                            {"rock", Solid{corners, {{{9, 9}, {20, 9}, {9, 20}}}}, {300, 0}},
                                            {"plate", Button{}, {500, 0}},
                                            wire("wire", {{"plate"}, {"door"}})}));
    CHECK(run.kind_field("door", "speed") == FieldItems{75.0});
    CHECK(run.kind_field("door", "position") == FieldItems{Vec2{99, 0}});
    CHECK(run.kind_field("bug", "weak_to") == FieldItems{"blue"});
    CHECK(run.kind_field("bug", "turn_at_ledges") == FieldItems{true});
    CHECK(run.kind_field("rock", "points") == FieldItems(corners.begin(), corners.end()));
    CHECK(run.kind_field("rock", "holes") == FieldItems{"[[[9, 9], [20, 9], [9, 20]]]"});
    CHECK(run.kind_field("rock", "crumble_after") == FieldItems{});
    CHECK(run.kind_field("wire", "to") == FieldItems{"door"});
    CHECK_FALSE(run.kind_field("door", "weak_to"));
    CHECK_FALSE(run.kind_field("nobody", "speed"));
    CHECK_FALSE(run.field("door", "speed"));
    CHECK(run.kind_keys("nobody").empty());

    for (const std::string name : {"evergreen", "swell", "locksmith", "fairground"}) {
        const Simulation sample = *Simulation::load(source_path("samples/levels/" + name + ".level.json"));
        for (std::size_t i = 0; i < sample.entity_count(); ++i) {
            const std::string_view id = sample.entity(i).id;
            const std::vector<std::string_view> keys = sample.kind_keys(id);
            CHECK(std::ranges::all_of(keys,
                                      [&](std::string_view key) { return sample.kind_field(id, key).has_value(); }));
        }
    }
}

TEST_CASE("a tuning's fields are those in force, with power-ups and the game's own") {
    const Pickup boots{.grants = SharedValue<Grants>::of({{.air_jumps = 2}, {"air_jumps"}})};
    Simulation run =
        run_to_ask(flat({spawn_at(), floor_block(), {"boots", boots, {0, -16}}, {"pal", Marker{}, {99, -20}}}));
    CHECK(run.tuning_field(the_player, "air_jumps") == FieldItems{0.0});
    run.step({});
    REQUIRE(run.tune(the_player, R"({"jump": {"height": 50}})"));
    CHECK(run.tuning_field(the_player, "air_jumps") == FieldItems{2.0});
    CHECK(run.tuning_field(the_player, "jump.height") == FieldItems{50.0});
    CHECK_FALSE(run.tuning_field("pal", "run_speed"));
    REQUIRE(run.add_walker("pal", R"({"run_speed": 33})"));
    CHECK(run.tuning_field("pal", "run_speed") == FieldItems{33.0});
    CHECK(run.tuning_field("pal", "guns") == FieldItems{"red", "blue"});
    CHECK_FALSE(run.tuning_field("pal", "speed"));
    for (const std::string_view key : Simulation::tuning_keys()) CHECK(run.tuning_field("pal", key));
}

TEST_CASE("a shot in flight tells its place, velocity, gun and age") {
    Simulation run = run_to_ask(flat({spawn_at(), floor_block()}));
    CHECK_THROWS_AS(run.shot(0), std::out_of_range);
    let_ticks_pass(run, 6, {.aim = 180, .fire = true, .gun = Gun::blue});
    REQUIRE(run.shot_count() == 1);
    const ShotView shot = run.shot(0);
    CHECK(shot.gun == Gun::blue);
    CHECK_NEAR(shot.age, 0.1, 1e-12);
    CHECK(shot.velocity.x < 0);
    CHECK_NEAR(shot.position.x, shot.velocity.x * shot.age, 1e-9);
}

TEST_CASE("the velocity of whatever moves is how fast its position changes") {
    const auto on = [](Entity entity, const std::string& parent) {
        entity.parent = parent;
        return entity;
    };
    Entity belt = block("belt", 1400, -20, 2400, 0);
    belt.as<Solid>()->surface.conveyor = 90;
    Simulation run = run_to_ask(flat({spawn_at(),
                                      floor_block(),
                                      belt,
                                      {"plate", Button{.travel = 5}, {0, 0}},
                                      {"door", Door{.speed = 30}, {-200, -99}},
                                      wire("wire", {{"plate"}, {"door"}}),
                                      {"lift", Platform{.size = {300, 16}, .path = {{400, -200}}}, {-900, -99}},
                                      on({"lamp", Marker{}, {-900, -200}}, "lift"),
                                      {"rider", Enemy{}, {-900, -120}},
                                      {"wheel", Mover{.spin = 20, .path = {{300, 0}}}, {0, -900}},
                                      on({"coin", Pickup{}, {99, -900}}, "wheel"),
                                      on({"ferry", Platform{.path = {{300, 0}}}, {0, -700}}, "wheel"),
                                      {"bug", Enemy{}, {500, -13}},
                                      on({"hat", Hazard{}, {500, -60}}, "bug"),
                                      {"tourist", Enemy{}, {1800, -33}},
                                      {"ball", Ball{.prop = {.velocity = {50, 0}}}, {900, -15}},
                                      {"pal", Marker{}, {-500, -20}}}));
    REQUIRE(run.add_walker("pal"));
    REQUIRE(run.steer("pal", left));
    let_ticks_pass(run, 40);
    const Simulation before = run;
    run.step({});
    for (std::size_t i = 0; i < run.entity_count(); ++i) {
        const EntityView now = run.entity(i);
        CAPTURE(now.id);
        const Vec2 measured = (now.position - before.entity(i).position) * Simulation::ticks_per_second;
        CHECK_NEAR(distance(run.motion(i).velocity, measured), 0, 0.5);
        const bool stands_still = now.kind == "solid" || now.kind == "spawn" || now.kind == "wire" || now.id == "plate";
        if (stands_still) {
            CHECK(measured == Vec2{});
        } else {
            CHECK(measured != Vec2{});
        }
    }
}

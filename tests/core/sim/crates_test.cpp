// Crates where rigid bodies alone would let the player down: on planets, at pits, and on the player's head.

#include "core/math/noise.h"
#include "tests/support/levels.h"

using namespace apsis;
using namespace apsis::test;

namespace {

/// A crate's centre rests this much further from flat ground than half its height.
constexpr double crate_hover = 0.3;

Entity well_of(double radius, double strength, bool solid = true) {
    return {"planet", Well{{.strength = strength, .radius = radius, .solid = solid}}};
}

/// Standing on a planet at the origin, so many degrees clockwise from its top.
Entity crate_on_planet(std::string id, Vec2 size, double radius, double degrees) {
    return {std::move(id), Crate{size}, direction(degrees - 90) * (radius + size.y / 2), degrees};
}

Entity many_sided_planet(double radius, int sides) {
    Solid solid;
    for (int i = 0; i < sides; ++i) solid.points.push_back(direction(360.0 * i / sides) * radius);
    return {"ground", solid};
}

double highest_from_origin(const Run& run) {
    double highest = 0;
    for (const State& state : run.states) highest = std::max(highest, length(state.player.body.centre));
    return highest;
}

/// Degrees from lying flat on a side, where up is at the angle given.
double tilt_of(const PropState& crate, double up_degrees) {
    return std::abs(std::remainder(angle_of(crate.turn) - up_degrees, 90));
}

Level under_gravity(const Level& level, double strength, double degrees) {
    Settings settings = level.settings();
    settings.gravity = {0, strength};
    return turned({settings, Entities(level.entities().begin(), level.entities().end())}, degrees);
}

/// A floor with a pit from x = 200, and a crate on the way to it.
Level yard_with_pit(Vec2 size, double pit_width, double depth, double run_speed = 240) {
    return flat({spawn_at(),
                 block("near", -200, 0, 200, 400),
                 block("far", 200 + pit_width, 0, 9000, 400),
                 block("bottom", 0, depth, 600, 400),
                 {"crate", Crate{size}, {30 + size.x / 2, -size.y / 2 - crate_hover}}},
                {.run_speed = run_speed});
}

Level shaft_with(const Entities& props) {
    Entities entities{spawn_at(), floor_block(), block("left", -900, -60, -20, 0), block("right", 20, -60, 900, 0)};
    entities.insert(entities.end(), props.begin(), props.end());
    return flat(entities);
}

}  // namespace

TEST_CASE("a crate is pushed round a planet of any size, and the player never leaves the ground") {
    Noise noise(7);
    for (const double radius : {20, 35, 50, 65, 80, 100, 250, 2000}) {
        for (const double way : {-1, 1}) {
            const double side = noise.between(16, 56);
            const double strength = noise.between(800, 3000);
            CAPTURE(radius);
            CAPTURE(side);
            CAPTURE(strength);
            const double start = way * std::min(150.0, (side + 30) / radius * 360 / tau);
            const Run run(space({spawn_at({0, -radius - tall - rest_gap}), well_of(radius, strength),
                                 crate_on_planet("crate", {side, side}, radius, start)}),
                          {{300, {.move = way}}});
            const PropState& crate = run.prop("crate", 300);
            CHECK(run.airborne_ticks(1) == 0);
            CHECK_NEAR(highest_from_origin(run), radius + tall, 0.2);
            CHECK(way * run.laps({}) * tau * (radius + tall) > 300);
            CHECK(distance(crate.position, run.end()) < side / 2 + 30);
            CHECK_NEAR(length(crate.position), radius + side / 2, 0.5);
            CHECK(tilt_of(crate, angle_of(crate.position)) < 3);
        }
    }
}

TEST_CASE("the same holds on a planet that is a polygon, and for a tall crate") {
    const Entities polygon{well_of(80, 1500, false), many_sided_planet(80, 48),
                           crate_on_planet("crate", {32, 32}, 80, 60)};
    const Entities tall_crate{well_of(80, 1500), crate_on_planet("crate", {24, 60}, 80, 60)};
    for (Entities entities : {polygon, tall_crate}) {
        entities.push_back(spawn_at({0, -80 - tall - rest_gap}));
        const Run run(space(entities), {{400, right}});
        CHECK(run.airborne_ticks(1) == 0);
        CHECK_NEAR(highest_from_origin(run), 80 + tall, 0.5);
        CHECK(run.laps({}) > 1.5);
        CHECK(distance(run.prop("crate", 400).position, run.end()) < 40);
    }
}

TEST_CASE("on a planet, a crate is pushed on to a button and off it again") {
    for (const double radius : {60, 100, 140, 400}) {
        const double degrees_per_px = 360 / tau / radius;
        const double button_at = 130 * degrees_per_px;
        const Run run(space({spawn_at({0, -radius - tall - rest_gap}),
                             well_of(radius, 1500),
                             crate_on_planet("crate", {32, 32}, radius, 50 * degrees_per_px),
                             {"button", Button{}, direction(button_at - 90) * (radius + 3), button_at}}),
                      {{150, right}});
        CAPTURE(radius);
        CHECK_FALSE(run.ticks_of(EventType::pressed).empty());
        CHECK(run.laps({}) * 360 > 170 * degrees_per_px);
        CHECK(distance(run.prop("crate", 150).position, run.end()) < 45);
    }
}

TEST_CASE("a player who walks into a wall that leans over a planet stays on the ground") {
    Noise noise(8);
    for (int trial = 0; trial < 12; ++trial) {
        const double radius = noise.between(40, 120);
        const Solid wall{{{0, 20}, {-noise.between(2, 20), -60}, {30, -60}, {30, 20}}};
        const Run run(
            space({spawn_at({0, -radius - tall - rest_gap}), well_of(radius, 1500), {"wall", wall, {radius, 0}, 90}}),
            {{120, right}});
        CAPTURE(radius);
        CHECK(run.airborne_ticks(1) == 0);
    }
}

TEST_CASE("a crate that is dropped on a planet of any size settles in seconds, and sleeps") {
    Noise noise(9);
    for (const double radius : {30, 60, 100, 300, 1000, 10'000}) {
        for (const double bounce : {0.0, 0.5}) {
            const Vec2 size{noise.between(16, 64), noise.between(16, 48)};
            Entity crate = crate_on_planet("crate", size, radius + 20, noise.between(-90, 90));
            crate.angle += noise.between(5, 30);
            crate.as<Crate>()->prop.bounce = bounce;
            CAPTURE(radius);
            CAPTURE(size);
            const Run run(space({spawn_at({0, radius + tall}), well_of(radius, noise.between(1000, 4000)), crate}),
                          {{360}});
            const PropState& settled = run.prop("crate", 360);
            CHECK_FALSE(settled.awake);
            CHECK(tilt_of(settled, angle_of(settled.position)) < 1);
        }
    }
}

TEST_CASE("a stack on a planet stops swaying") {
    const Run run(space({spawn_at({0, 100 + tall}), well_of(100, 1500), crate_on_planet("1", {32, 32}, 100, 0),
                         crate_on_planet("2", {32, 32}, 134, 1), crate_on_planet("3", {32, 32}, 168, 2)}),
                  {{420}});
    CHECK_FALSE(run.prop("3", 420).awake);
    CHECK_NEAR(length(run.prop("3", 420).position), 180, 1.5);
}

TEST_CASE("a crate that is pushed into a pit a little wider than it drops in, at any size, speed and gravity") {
    Noise noise(10);
    for (const double slack : {1, 2, 2, 2, 3, 4, 6, 10, 16}) {
        const double side = noise.between(16, 96);
        const double depth = side * noise.between(0.5, 2);
        const double angle = noise.between(0, 360);
        const Level yard = yard_with_pit({side, side}, side + slack, depth, noise.between(120, 500));
        const Run run(under_gravity(yard, noise.between(500, 3000), angle), {{200, right}, {100}});
        CAPTURE(side);
        CAPTURE(slack);
        const PropState& crate = run.prop("crate", 300);
        CHECK_NEAR(unrotated(crate.position, direction(angle)).y, depth - side / 2, 1);
        CHECK(tilt_of(crate, angle) < 1);
        CHECK_FALSE(crate.awake);
    }
}

TEST_CASE("wherever the pushing stops, a crate is on the floor or in the pit, and never jammed") {
    for (int ticks = 50; ticks < 72; ++ticks) {
        const Run run(yard_with_pit({32, 32}, 34, 32), {{ticks, right}, {60}});
        const PropState& crate = run.last().dynamic.props[0];
        CAPTURE(ticks);
        CHECK_NEAR(std::abs(crate.position.y), 16, 0.5);
        CHECK(tilt_of(crate, 0) < 1);
    }
}

TEST_CASE("crates that are pushed in a row drop into a deep pit one after the other") {
    Level level = yard_with_pit({32, 32}, 34, 64);
    level.put({"leader", Crate{}, {80, -16 - crate_hover}});
    const Run run(level, {{200, right}});
    CHECK_NEAR(run.prop("leader", 200).position.y, 48, 1);
    CHECK_NEAR(run.prop("crate", 200).position.y, 16, 1);
}

TEST_CASE("a crate is pushed on over a pit that another has filled, and over one that is too narrow") {
    Level filled = yard_with_pit({32, 32}, 34, 33);
    filled.put({"filler", Crate{}, {217, 16.5}});
    for (const Level& level : {filled, yard_with_pit({64, 32}, 12, 32)})
        CHECK(Run(level, {{200, right}}).prop("crate", 200).position.x > 400);
}

TEST_CASE("a jump lifts light props off the player's head, and rises in full, under any gravity") {
    const Entity light{"a", Crate{.prop = {.mass = 0.2}}, {0, -60}};
    const Entity ball{"a", Ball{.radius = 18}, {0, -60}};
    const Entity second{"b", Crate{}, {0, -100}};
    for (const Entities& props : {Entities{light}, Entities{ball}, Entities{light, second}}) {
        for (const double angle : {0, 90, 217}) {
            const Run run(turned(shaft_with(props), angle), {{60}, {30, jump}});
            double highest = 0;
            for (const State& state : run.states)
                highest = std::max(highest, -unrotated(state.player.body.centre, direction(angle)).y - tall);
            CAPTURE(angle);
            CHECK_NEAR(highest, 96, 0.5);
        }
    }
    const Run escape(shaft_with({light}), {{60}, {40, jump_right}, {30, right}});
    CHECK(escape.end().x > 100);
}

TEST_CASE("a jump lifts neither a heavy crate nor one that has no room") {
    const Level heavy = shaft_with({{"a", Crate{.prop = {.mass = 5}}, {0, -50}}});
    const Level roofed = shaft_with({{"a", Crate{}, {0, -49}}, block("roof", -99, -99, 99, -67)});
    for (const Level& level : {heavy, roofed}) {
        const Run run(level, {{60}, {30, jump}});
        CHECK(run.extent(60).min.y > -tall - 3);
        CHECK_NEAR(run.prop("a", 90).position.y, -48, 1);
    }
}

#include "tests/support/motion.h"
#include "core/check/check.h"
#include "core/level/level_bounds.h"
#include "core/level/motion/forecast.h"
#include "core/level/reshape.h"
#include "core/math/noise.h"

using namespace apsis;
using namespace apsis::test;

namespace {

Timetable timetable_of(const Mover& mover) {
    return Timetable(Entity{"m", mover});
}

/// Mirroring rounds what it changes, so these are whole.
Vec2 whole_point(Noise& noise, int reach) {
    return {1.0 * noise.below(2 * reach) - reach, 1.0 * noise.below(2 * reach) - reach};
}

Mover random_mover(Noise& noise) {
    const auto sometimes = [&](double low, double high) { return noise.below(2) == 0 ? 0 : noise.between(low, high); };
    Mover mover{.spin = sometimes(-200, 200), .speed = noise.between(20, 400), .wait = sometimes(0, 1)};
    for (int i = noise.below(4); i > 0; --i) mover.path.push_back(whole_point(noise, 300));
    mover.mode = static_cast<PathMode>(noise.below(2));
    mover.smooth = noise.below(2) == 0;
    mover.easing = static_cast<Easing>(noise.below(4));
    mover.swing = sometimes(-180, 180);
    if (noise.below(2) == 0) mover.ellipse = whole_point(noise, 200);
    mover.period = noise.between(0.5, 8);
    mover.phase = sometimes(0, 1);
    return mover;
}

/// Each of four movers hangs from the last, and the last carries a hazard.
Level random_chain(Noise& noise) {
    Entities entities;
    std::string parent;
    for (const std::string id : {"a", "b", "c", "d", "load"}) {
        const Kind kind = id == "load" ? Kind(Hazard{}) : Kind(random_mover(noise));
        const Vec2 position = whole_point(noise, 400);
        const Entity entity{id, kind, position, 1.0 * noise.below(180)};
        entities.push_back(child_of(parent, entity, noise.below(4) == 0));
        parent = id;
    }
    return space(entities);
}

std::ptrdiff_t count_with_code(const Level& level, std::string_view code) {
    return std::ranges::count(check_level(level), code, &Problem::code);
}

}  // namespace

TEST_CASE("A mover follows a path as a platform does") {
    for (const PathMode mode : {PathMode::ping_pong, PathMode::loop}) {
        const Points path{{120, 0}, {120, -90}};
        const Entity platform{"lift", Platform{.path = path, .speed = 170, .mode = mode, .wait = 0.3}, {0, 900}, 30};
        const Entity mover{"mover", Mover{.path = path, .speed = 170, .mode = mode, .wait = 0.3}, {0, 900}, 30};
        const Run run(flat({spawn_at(), floor_block(), platform, mover}), {{600, {}}});
        for (int tick = 0; tick <= 600; tick += 7) {
            const Vec2 of_platform = run.compiled->slider_box(run.states[tick].dynamic, 0).pose.position;
            CHECK_NEAR(distance(place_of(run, "mover", tick), of_platform), 0, 1e-6);
        }
    }
}

TEST_CASE("Easing keeps a leg's time, and starts or stops gently") {
    const auto quarter_way = [](Easing easing) {
        return timetable_of({.path = {{400, 0}}, .speed = 100, .easing = easing}).offset_at(1).x;
    };
    CHECK_NEAR(quarter_way(Easing::none), 100, 1e-9);
    CHECK_NEAR(quarter_way(Easing::start), 25, 1e-9);
    CHECK_NEAR(quarter_way(Easing::stop), 175, 1e-9);
    CHECK_NEAR(quarter_way(Easing::both), 62.5, 1e-9);
    CHECK_NEAR(timetable_of({.path = {{400, 0}}, .speed = 100, .easing = Easing::both}).seconds(), 8, 1e-9);
}

TEST_CASE("A smooth loop through the corners of a square is a circle, gone round at the typed speed") {
    const Timetable loop = timetable_of(
        {.path = {{100, 100}, {0, 200}, {-100, 100}}, .speed = 120, .mode = PathMode::loop, .smooth = true});
    for (int tick = 0; tick < 400; ++tick) {
        const Vec2 here = loop.offset_at(tick / 60.0);
        CHECK_NEAR(distance(here, {0, 100}), 100, 0.1);
        CHECK_NEAR(distance(here, loop.offset_at((tick + 1) / 60.0)), 2, 0.01);
    }
}

TEST_CASE("A swing and an ellipse start from their phase") {
    CHECK_NEAR(timetable_of({.swing = 80}).degrees_at(2), 80, 1e-9);
    const Timetable pendulum = timetable_of({.swing = 80, .phase = 0.25});
    CHECK_NEAR(pendulum.degrees_at(1), 40, 1e-9);
    CHECK_NEAR(pendulum.degrees_at(3), -40, 1e-9);

    const Timetable orbit = timetable_of({.ellipse = {200, 100}, .phase = 0.25});
    CHECK(orbit.ellipse_centre() == Vec2{0, -100});
    CHECK(orbit.offset_at(1) == Vec2{-200, -100});
}

TEST_CASE("Any chain starts where the file has it, stays in its sweep, and is mirrored whole") {
    Noise noise(3);
    for (int trial = 0; trial < 60; ++trial) {
        const Level level = random_chain(noise);
        const Entity& load = *level.entities().find("load");
        const Forecast forecast(level);
        CHECK_NEAR(distance(forecast.shift_of(load, forecast.shifts_at(0), 0).moved(load.position), load.position), 0,
                   1e-9);

        Level mirrored = level;
        for (Entity entity : level.entities()) {
            flip_about(entity, {}, Axis::x, level.settings());
            mirrored.put(entity);
        }
        const Box swept = content_bounds(level);
        for (int moment = 0; moment < 10; ++moment) {
            const double seconds = noise.between(0, 30);
            const Entity posed = *forecast.posed(seconds).entities().find("load");
            for (const Vec2 corner : TurnedBox{posed.pose(), {24, 24}}.corners()) CHECK(swept.contains(corner));
            const Vec2 in_mirror = Forecast(mirrored).posed(seconds).entities().find("load")->position;
            CHECK_NEAR(distance(in_mirror, {-posed.position.x, posed.position.y}), 0, 1e-6);
        }
    }
}

TEST_CASE("A forecast is what a run does") {
    Noise noise(4);
    for (int trial = 0; trial < 10; ++trial) {
        Level level = random_chain(noise);
        level.put(spawn_at({0, -90'000}));
        level.put({"lift", Platform{.path = {{200, 50}}}});
        level.put(child_of("lift", *level.entities().find("a")));
        const Run run(level, {{200, {}}});
        const Vec2 forecast = Forecast(level).posed(200 / 60.0).entities().find("load")->position;
        CHECK_NEAR(distance(place_of(run, "load", 200), forecast), 0, 1e-6);
    }
}

TEST_CASE("A chain may be very long") {
    Entities entities{{"link0", Mover{.spin = 90}}};
    for (int i = 1; i <= 50'000; ++i)
        entities.push_back(child_of("link" + std::to_string(i - 1), {"link" + std::to_string(i), Marker{}, {100, 0}}));
    const Level level = space(entities);
    CHECK(count_with_code(level, "parent_cycle") == 0);
    CHECK(Forecast(level).posed(1).entities().find("link50000")->position == Vec2{0, 100});
}

TEST_CASE("A ring of parents is one error, and hangs nothing") {
    const Level ring = space({child_of("b", {"a", Mover{.spin = 9}}), child_of("c", {"b", Mover{}}),
                              child_of("a", {"c", Hazard{}}), child_of("b", {"0 hangs on", Hazard{}})});
    CHECK(count_with_code(ring, "parent_cycle") == 1);
    CHECK(Forecast(ring).posed(1).entities().size() == 4);
    CHECK(count_with_code(space({child_of("a", {"a", Hazard{}})}), "parent_cycle") == 1);
}

TEST_CASE("A parent must be there, have a place, and be firm enough for ground") {
    CHECK(count_with_code(space({child_of("gone", {"a", Hazard{}})}), "missing_entity") == 1);
    CHECK(count_with_code(space({child_of("w", {"a", Hazard{}}), wire("w", {})}), "bad_target") == 1);
    CHECK(count_with_code(space({{"box", Crate{}}, child_of("box", floor_block())}), "loose_ground") == 1);
    CHECK(count_with_code(space({{"box", Crate{}}, child_of("box", {"a", Hazard{}})}), "loose_ground") == 0);
}

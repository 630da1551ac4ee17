#include "core/level/motion/forecast.h"
#include "core/math/noise.h"
#include "tests/core/scene/terrain/dressed.h"

using namespace apsis;
using namespace apsis::test;
using dressed::in_style;
using dressed::SeenGround;

namespace {

/// A convex rock among a few sources of gravity, with a slope limit of its own.
Level rock_in_odd_gravity(Noise& noise) {
    Points corners;
    for (int i = 0; i < 6; ++i) corners.push_back(direction(60 * i + noise.between(-18, 18)) * 300);
    Entities entities{{"rock", Solid{.points = corners, .one_way = noise.below(5) == 0}}};
    const auto anywhere = [&] { return direction(noise.between(0, 360)) * noise.between(0, 320); };
    for (int i = noise.below(3); i > 0; --i) {
        const GravityZone zone{
            .size = {300, 260}, .gravity = direction(noise.between(0, 360)) * 1500, .priority = 2 + i};
        entities.push_back({"zone" + std::to_string(i), zone, anywhere(), noise.between(0, 90)});
    }
    if (noise.below(3) > 0) {
        const Pull pull{.radius = 10, .falloff = Falloff::none, .range = noise.between(200, 600), .priority = 1};
        entities.push_back({"well", Well{pull}, anywhere() * 0.6});
    }
    const Vec2 gravity = noise.below(4) == 0 ? Vec2{} : direction(noise.between(0, 360)) * 1500;
    return {{.gravity = gravity, .player = {.max_slope = noise.between(15, 80)}}, entities};
}

/// Puts the real player just clear of a spot, and sees whether it comes to stand there.
bool is_stood_on(Level level, Vec2 spot, Vec2 normal) {
    const Player& player = level.settings().player;
    const GravityField field(level);
    Vec2 centre = spot + normal * (player.height / 2);
    for (int round = 0; round < 8; ++round) {
        const Vec2 up = normalized(-field.at(centre).source_pull, normal);
        const Vec2 axis = up * std::copysign(player.height / 2 - player.radius, dot(up, normal));
        centre = spot + normal * (player.radius + 0.3) + axis;
    }
    level.put(spawn_at(centre));
    const Run run(level, {{5, {}}});
    return run.player(5).grounded() && distance(run.end(), centre) < 2;
}

}  // namespace

TEST_CASE("floors are where the simulation's player can stand") {
    constexpr double margin = 8;  // In px along an edge. So near to a change, the hair of a gap may decide.
    int floors = 0;
    int others = 0;
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        Noise noise(seed);
        const Level level = rock_in_odd_gravity(noise);
        const SeenGround seen(in_style(level));
        const Points& corners = level.entities().find("rock")->as<Solid>()->points;
        for (std::size_t i = 0; i < 2 * corners.size(); ++i) {
            const Segment edge{corners[i % corners.size()], corners[(i + 1) % corners.size()]};
            const Vec2 way = normalized(edge.b - edge.a);
            const Vec2 spot = edge.at(noise.between(0.25, 0.75));
            const auto is_floor = [&](double aside) { return seen.has(dressed::floor, spot + way * aside); };
            if (is_floor(-margin) != is_floor(0) || is_floor(margin) != is_floor(0)) continue;
            CAPTURE(seed);
            CAPTURE(spot);
            CHECK(is_floor(0) == is_stood_on(level, spot, -right_of(way)));
            ++(is_floor(0) ? floors : others);
        }
    }
    CHECK(floors > 80);
    CHECK(others > 80);
}

TEST_CASE("a planet is floor all round, with a whole number of repeats") {
    for (const double radius : {5.0, 20.0, 150.0}) {
        const SeenGround seen(in_style(space({planet("p", {}, radius)})));
        CHECK(seen.of(dressed::wall).empty());
        for (double degrees = 0.3; degrees < 360; degrees += 7)
            CHECK(seen.has(dressed::floor, direction(degrees) * radius));
        const double repeats = tau * radius / (2 * seen.of(dressed::floor).front().frame.half.x);
        CHECK_NEAR(repeats, std::max(std::round(tau * radius / dressed::repeat), 1.0), 0.01);
    }
}

TEST_CASE("a floor starts and stops in the middle of an edge, where a zone does") {
    const SeenGround seen(
        in_style(flat({block("ledge", 0, 0, 900, 60), {"zone", GravityZone{.size = {200, 100}}, {400, 110}}})));
    CHECK(seen.has(dressed::ceiling, {299, 59}));
    CHECK(!seen.has(dressed::floor, {299, 59}));
    CHECK(seen.has(dressed::floor, {301, 59}));
    CHECK(seen.has(dressed::floor, {499, 59}));
    CHECK(!seen.has(dressed::floor, {501, 59}));
    CHECK(seen.has(dressed::floor, {400, 1}));
}

TEST_CASE("with no gravity there is no floor") {
    const SeenGround seen(in_style(space({block("b", 0, 0, 100, 100)}), dressed::full_style()));
    CHECK(seen.of(dressed::floor).empty());
    CHECK(seen.of(dressed::plant).empty());
    CHECK(seen.of(dressed::wall).size() == 4);
}

TEST_CASE("floors follow an edit of the slope limit, and of a source of gravity") {
    Level level = in_style(flat({{"ramp", Solid{.points = {{0, 0}, {200, -200}, {200, 0}}}}}));
    Stage stage;
    const auto is_floor = [&] {
        stage.show(level);
        return SeenGround(stage).has(dressed::floor, {101, -99});
    };
    const auto limit_slope = [&](double degrees) {
        Settings settings = level.settings();
        settings.player.max_slope = degrees;
        level.set(settings);
    };
    CHECK(is_floor());
    limit_slope(44);
    CHECK(!is_floor());
    limit_slope(45);
    CHECK(is_floor());
    level.put({"zone", GravityZone{}, {100, -100}});
    CHECK(!is_floor());
    level.erase({"zone"});
    CHECK(is_floor());
}

TEST_CASE("floors follow a wire that switches gravity, and go back with a rewind") {
    const Level level = in_style(flat({spawn_at(),
                                       floor_block(),
                                       block("roof", 800, -300, 1000, -260),
                                       {"zone", GravityZone{.size = {300, 100}}, {900, -210}},
                                       {"trip", Trigger{}, {200, -20}},
                                       wire("w", {{"trip"}, {"zone"}})}));
    const Run run(level, {{120, right}});
    Stage stage;
    stage.show(level);
    int ticks_on = 0;
    for (const int tick : {0, 20, 40, 45, 50, 55, 60, 119, 50, 0}) {
        const Moment moment = dressed::moment_of(run, tick);
        const bool is_on = !run.states[tick].dynamic.sources_off[run.compiled->gravity.find("zone")];
        CHECK(SeenGround(stage, &moment).has(dressed::floor, {900, -261}) == is_on);
        ticks_on += is_on ? 1 : 0;
    }
    CHECK(ticks_on > 0);
    CHECK(ticks_on < 10);
}

TEST_CASE("ground that turns has its floor on whichever side is up") {
    const Level level = in_style(flat({spawn_at(),
                                       floor_block(),
                                       {"hub", Mover{.spin = 90}, {0, -500}},
                                       child_of("hub", block("wheel", -80, -580, 80, -420))}));
    const Run run(level, {{120, {}}});
    Stage stage;
    stage.show(level);
    for (const int tick : {0, 60, 120}) {
        const Moment moment = dressed::moment_of(run, tick);
        const SeenGround seen(stage, &moment);
        CHECK(seen.has(dressed::floor, {0, -579}));
        CHECK(seen.has(dressed::wall, {79, -500}));
        CHECK(seen.has(dressed::ceiling, {0, -421}));
    }
}

TEST_CASE("a moon's dress rides with it, alike in a run and in a posed level") {
    const Level level = in_style(space(moon_on_arm({.spin = 30})), dressed::full_style());
    const Run run(level, {{90, {}}});
    Stage stage;
    stage.show(level);
    const Moment start = dressed::moment_of(run, 0);
    const Moment later = dressed::moment_of(run, 90);
    const SeenGround in_run(stage, &later);
    const SeenGround in_pose(Forecast(level).posed(1.5));
    const Points at_rest = SeenGround(stage, &start).corners();
    const Points carried = in_run.corners();
    const Points posed = in_pose.corners();
    REQUIRE(carried.size() == at_rest.size());
    REQUIRE(posed.size() == at_rest.size());
    double worst = 0;
    for (std::size_t i = 0; i < carried.size(); ++i) {
        worst = std::max(
            {worst, distance(carried[i], shift_of(run, "moon", 90).moved(at_rest[i])), distance(carried[i], posed[i])});
    }
    CHECK(worst < 1e-3);
    const Vec2 spot = place_of(run, "moon", 90) + direction(10) * 78;
    for (const char* file : {dressed::fill, dressed::floor})
        CHECK_NEAR(in_run.phase(file, spot), in_pose.phase(file, spot), 1e-4);
}

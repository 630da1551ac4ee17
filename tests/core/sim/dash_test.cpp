#include "tests/support/upright.h"

using namespace apsis;
using namespace apsis::test;

namespace {

constexpr Input dash{.dash = true};
constexpr Input dash_right{.move = 1, .dash = true};
/// The usual dash lasts this many ticks.
constexpr int dash_length = 9;

Player dasher() {
    return {.dash_distance = 135};
}

}  // namespace

TEST_CASE("a dash goes its distance in any direction, and ends at the run speed") {
    for (const Vec2 stick : {Vec2{1, 0}, Vec2{-1, 1}, Vec2{0, 1}, Vec2{0, -1}, Vec2{0.3, -0.4}}) {
        CAPTURE(stick);
        const UprightRun run(flat({spawn_at({0, -900}), floor_block()}, dasher()),
                             {{10}, {1, {.move = stick.x, .climb = stick.y, .dash = true}}, {dash_length - 1}});
        const Vec2 gone{run.x(19) - run.x(10), run.height(19) - run.height(10)};
        CHECK_NEAR(distance(gone, normalized(stick) * 135), 0, 0.001);
        CHECK_NEAR(length(run.player(19).velocity), 240, 0.001);
    }
}

TEST_CASE("with no direction held, a dash goes the way that the player faces") {
    const Level level = flat({spawn_at(), floor_block()}, dasher());
    CHECK_NEAR(UprightRun(level, {{10}, {20, dash}}).x(30), 135, 0.01);
    const UprightRun turned_left(level, {{10}, {1, left}, {5}, {20, dash}});
    CHECK_NEAR(turned_left.x(36) - turned_left.x(16), -135, 0.01);
}

TEST_CASE("a dash follows a planet, on the ground and over it") {
    const Level level = space({spawn_at({0, -117}), planet("p", {}, 100)}, dasher());
    const Run on_ground(level, {{10}, {dash_length, dash_right}});
    CHECK(on_ground.airborne_ticks(10) == 0);
    CHECK_NEAR(on_ground.laps({}) * 2 * std::numbers::pi * 116, 135, 1.5);
    const Run over_it(level, {{10}, {20, jump}, {dash_length, dash_right}});
    CHECK_NEAR(length(over_it.end()), length(over_it.at(30)), 0.05);
    CHECK_NEAR(over_it.laps({}) * 2 * std::numbers::pi * length(over_it.end()), 135, 0.1);
}

TEST_CASE("the cooldown runs from a dash's end, and a press waits for it") {
    const Level level = flat({spawn_at(), floor_block()}, dasher());
    CHECK(Run(level, {{10}, {1, dash}, {17}, {9, dash}}).ticks_of(EventType::dashed) == std::vector{11, 32});
    CHECK(Run(level, {{10}, {1, dash}, {10}, {30, dash}}).ticks_of(EventType::dashed) == std::vector{11});
}

TEST_CASE("air dashes are counted until a landing, and one in the coyote time is from the ground") {
    Player player = dasher();
    player.dash_cooldown = 0;
    const std::vector<HeldInput> four_dashes{{1, dash}, {10}, {1, dash}, {10}, {1, dash}, {10}, {1, dash}};
    for (const int count : {0, 1, 2}) {
        player.air_dashes = count;
        const Run falling(flat({spawn_at({0, -1500}), floor_block()}, player), four_dashes);
        CHECK(std::ssize(falling.ticks_of(EventType::dashed)) == count);

        std::vector<HeldInput> inputs{{5}, {10, right}};
        inputs.insert(inputs.end(), four_dashes.begin(), four_dashes.end());
        const Run off_a_ledge(flat({spawn_at(), block("ledge", -100, 0, 20, 64)}, player), inputs);
        REQUIRE_FALSE(off_a_ledge.player(15).grounded());
        CHECK(std::ssize(off_a_ledge.ticks_of(EventType::dashed)) == count + 1);
    }
}

TEST_CASE("a jump that is pressed in a dash comes at its end") {
    const Run run(flat({spawn_at(), floor_block()}, dasher()), {{10}, {1, dash}, {20, jump}});
    CHECK(run.ticks_of(EventType::jumped) == std::vector{11 + dash_length});
}

TEST_CASE("a dash is moved aside to miss a corner at its head or its feet, and loses no distance") {
    // There is no gravity, so the player is at y = 0 when it dashes.
    const auto dashed_past = [](const Entity& obstacle) {
        return UprightRun(space({spawn_at({}), obstacle}, dasher()), {{dash_length, dash_right}});
    };
    for (const double overlap : {1.0, 3.9}) {
        const UprightRun under = dashed_past(block("roof", 50, -200, 300, overlap - tall));
        CHECK_NEAR(under.x(dash_length), 135, 0.01);
        const UprightRun over = dashed_past(block("ledge", 50, tall - overlap, 300, 200));
        CHECK_NEAR(over.x(dash_length), 135, 0.01);
        CHECK_NEAR(over.height(dash_length) - over.height(0), overlap, 0.05);
    }
    CHECK_NEAR(dashed_past(block("ledge", 50, 0, 300, 200)).x(dash_length), 40, 0.05);
}

TEST_CASE("a dash keeps its way in the world where gravity flips") {
    const Entity zone{"flip", GravityZone{{400, 4000}}, {260, 0}};
    const UprightRun run(flat({spawn_at({0, -500}), floor_block(), zone}, dasher()), {{dash_length, dash_right}});
    CHECK_NEAR(run.x(dash_length), 135, 0.01);
}

TEST_CASE("a pad ends a dash, and gives it back") {
    const Entity pad{"pad", Pad{.mode = PadMode::launch}, {0, -4}};
    const Run run(flat({spawn_at({0, -80}), floor_block(), pad}, dasher()),
                  {{1, {.climb = -1, .dash = true}}, {20}, {1, dash}});
    REQUIRE(run.ticks_of(EventType::bounced).size() == 1);
    CHECK(run.player(10).velocity.y < -600);
    CHECK(run.ticks_of(EventType::dashed) == std::vector{1, 22});
}

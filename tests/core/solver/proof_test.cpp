#include "core/solver/proof/proof.h"

#include "core/math/noise.h"
#include "tests/core/solver/solver_helpers.h"
#include "tests/support/trials.h"

using namespace apsis;
using namespace apsis::test;
using namespace apsis::test::solving;

namespace {

bool is_proved_impossible(const Level& level) {
    REQUIRE_FALSE(has_errors(check_level(level)));
    return prove_impossible(CompiledLevel(level)).has_value();
}

/// Shuts the hall off from its goal, but for a crack at the floor.
Entity hall_wall(double crack = 0) {
    return block("wall", 590, -96, 610, -crack);
}

Entity shrinker_at(Vec2 position) {
    return power_up("small", position, {"height", "radius"}, {.radius = 3, .height = 6});
}

/// A hall with a wall and a gate before its goal, and with things on each side that may or may not get one past.
Level random_vault(Noise& noise) {
    const auto place = [&] {
        const double x = noise.below(2) == 0 ? noise.between(-100, 80) : noise.between(170, 240);
        return Vec2{x, -14};
    };
    Entities entities{spawn_at(),
                      block("floor", -140, 0, 340, 40),
                      block("roof", -140, -120, 340, -80),
                      block("west", -160, -120, -140, 40),
                      block("east", 340, -120, 360, 40),
                      goal_at({290, -24})};
    const double crack = noise.below(2) == 0 ? 0 : noise.between(1, 20);
    const int barrier = noise.below(4);
    if (barrier <= 1) {
        entities.push_back({"gate", Door{{16, 80}, {0, -90}, 600}, {120, -40 - crack}});
        entities.push_back({"key", barrier == 0 ? Kind(Pickup{}) : Kind(Enemy{}), place()});
        entities.push_back(wire("w", {{"key"}, {"gate"}}));
    } else {
        const Solid line{.points = {{0, -80}, {10, -40}, {0, -crack}}, .open = true};
        entities.push_back(barrier == 2 ? Entity{"wall", line, {120, 0}} : block("wall", 110, -80, 130, -crack));
    }
    if (noise.below(2) == 0) entities.push_back(shrinker_at(place()));
    if (noise.below(2) == 0) entities.push_back(power_up("gun", place(), {"guns"}, {}));
    const Player player{.air_jumps = 1, .wall_jump_push = 200, .dash_distance = noise.between(50, 600), .guns = {}};
    return turned(flat(entities, player), noise.between(0, 360));
}

}  // namespace

TEST_CASE("a goal is proved to be shut off if its key, or what would get one through, is shut in with it") {
    for (const double angle : {0, 37}) {
        CAPTURE(angle);
        const auto is_proved = [&](const Entities& entities, const Player& player = {}) {
            return is_proved_impossible(turned(flat(entities, player), angle));
        };
        CHECK(is_proved(with(gated_hall({{"key"}}), {{"key", Pickup{}, {700, -16}}})));
        CHECK(is_proved(with(gated_hall({{"key"}}), {{"key", Enemy{}, {700, -13}}})));
        CHECK(is_proved(with(gated_hall({{"key"}}), {{"key", Enemy{}, {300, -13}}}), {.guns = {"blue"}}));
        CHECK(is_proved(
            with(gated_hall({{"key"}}), {{"key", Enemy{}, {300, -13}}, power_up("gun", {700, -16}, {"guns"}, {})}),
            {.guns = {}}));
        CHECK(is_proved(with(hall(), {hall_wall(7), shrinker_at({700, -16})})));
        CHECK(is_proved(
            with(hall(), {{"line", Solid{.points = {{0, 0}, {10, -48}, {0, -96}}, .open = true}, {600, 0}}})));
    }
}

TEST_CASE("nothing is called impossible that a key might open") {
    const Entities gated = gated_hall({{"key"}});
    const Entity inside{"key", Enemy{}, {700, -13}};
    CHECK_FALSE(is_proved_impossible(flat(with(gated, {{"key", Pickup{}, {-700, -16}}}))));
    CHECK_FALSE(is_proved_impossible(flat(with(gated_hall({{"key"}, {}, Logic::any, true}), {inside}))));

    // It is shot with a gun that is picked up; it falls out of the level; it is crushed.
    const Entities armed = with(gated, {{"key", Enemy{}, {300, -13}}, power_up("gun", {-700, -16}, {"guns"}, {})});
    CHECK_FALSE(is_proved_impossible(flat(armed, {.guns = {}})));
    CHECK_FALSE(is_proved_impossible(flat(with(gated, {{"key", Enemy{}, {2000, 0}}}), {.guns = {}})));
    const Entity press{"press", Platform{.path = {{0, 120}}}, {700, -120}};
    CHECK_FALSE(is_proved_impossible(flat(with(gated, {inside, press}), {.guns = {}})));

    // It is shot through a crack of one px under the gate.
    Entities cracked = with(gated, {inside});
    std::ranges::find(cracked, "gate", &Entity::id)->position.y -= 1;
    CHECK_FALSE(is_proved_impossible(flat(cracked)));
    CHECK(is_proved_impossible(flat(cracked, {.guns = {}})));
}

TEST_CASE("a level that is won by shrinking, by growing or through a ledge is not called impossible") {
    solved(flat(with(hall(), {hall_wall(7), shrinker_at({-700, -16})})));

    // A body touches nothing through a wall, but a thin one's reach is taken to go that far.
    const Entities behind_wall = with(hall(), {block("wall", 740, -96, 750, 0)});
    CHECK(is_proved_impossible(flat(behind_wall)));
    CHECK_FALSE(
        is_proved_impossible(flat(with(behind_wall, {power_up("tall", {0, -60}, {"height"}, {.height = 90})}))));

    const Points box{{-10, -50}, {10, -50}, {10, 50}, {-10, 50}};
    const Entity plug{"plug", Solid{.points = box, .crumbling = {1}}, {600, -48}};
    const Entity lid{"lid", Platform{.size = {20, 100}, .crumbling = {1}}, {600, -48}};
    for (const Entity& wall : {plug, lid}) CHECK_FALSE(is_proved_impossible(flat(with(hall(), {wall}))));
}

TEST_CASE("of tiles, only blocks are walls to the proof") {
    const auto is_wall = [](const TileFace& face) {
        const TileMap column({face}, {{{0, 0}}, {{1, 0}}, {{2, 0}}});
        return is_proved_impossible(flat(with(hall(), {{"tiles", Tiles{.solid = true, .map = column}, {600, -96}}})));
    };
    CHECK(is_wall({}));
    CHECK_FALSE(is_wall({.one_way = true}));
    CHECK_FALSE(is_wall({.ladder = true}));
}

TEST_CASE("no generated level that can be won is called impossible") {
    for (int seed = 10; seed < 16; ++seed) CHECK_FALSE(is_proved_impossible(solvable_level_with_moves(seed).level));
    for (const char* name : {"key chain", "power-up chain", "crumbling bridge", "ladder tiles", "harmful pickups"}) {
        CAPTURE(name);
        for (int seed = 2; seed < 5; ++seed) CHECK_FALSE(is_proved_impossible(trial_level(name, seed).level));
    }
}

TEST_CASE("the search wins no random vault that is proved to be shut") {
    Noise noise(14);
    int proved = 0;
    int won = 0;
    for (int vault = 0; vault < 60; ++vault) {
        CAPTURE(vault);
        const Level level = random_vault(noise);
        const bool is_shut = is_proved_impossible(level);
        // Mapping the reach makes it search on after a proof.
        const bool is_won = solve(level, {.steps = 30'000, .maps_reach = true}).verdict == Verdict::solved;
        if (is_shut) CHECK_FALSE(is_won);
        proved += is_shut ? 1 : 0;
        won += is_won ? 1 : 0;
    }
    CHECK(proved >= 10);
    CHECK(won >= 10);
}

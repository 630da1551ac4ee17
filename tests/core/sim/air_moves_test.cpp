#include "tests/support/upright.h"

using namespace apsis;
using namespace apsis::test;

namespace {

constexpr std::array every_jump_mode{JumpMode::curve, JumpMode::acceleration, JumpMode::impulse};

Level open_field(const Player& player, double height = 1) {
    return flat({spawn_at({0, -tall - height}), floor_block()}, player);
}

/// The wall's face is at x = 0, and the player starts `gap` px to its left, far up.
Level beside_a_wall(const Player& player, double gap = 1) {
    return flat({spawn_at({-player.radius - gap, -900}), floor_block(), block("wall", 0, -2000, 64, 0)}, player);
}

}  // namespace

TEST_CASE("an air jump rises as one from the ground does, and a landing restores it") {
    for (const JumpMode mode : every_jump_mode) {
        CAPTURE(mode);
        const Level level = open_field({.air_jumps = 1, .jump = {mode}});
        const double single = UprightRun(level, {{10}, {60, jump}}).top();
        const UprightRun run(level,
                             {{10}, {30, jump}, {1}, {30, jump}, {1}, {90, jump}, {1}, {9, jump}, {1}, {9, jump}});
        CHECK_NEAR(run.top() - run.height(41), single, 0.1);
        CHECK(run.ticks_of(EventType::jumped) == std::vector{11, 42, 164, 174});
    }
}

TEST_CASE("a jump in the coyote time leaves the air jump unused") {
    const Level ledge = flat({spawn_at(), block("ledge", -100, 0, 20, 64)}, {.air_jumps = 1});
    const Run run(ledge, {{5}, {10, right}, {5, jump_right}, {1}, {5, jump}, {1}, {5, jump}});
    REQUIRE_FALSE(run.player(15).grounded());
    CHECK(run.ticks_of(EventType::jumped) == std::vector{16, 22});
}

TEST_CASE("air drag acts only while nothing steers") {
    const Level level = open_field({.air_drag = 960});
    const UprightRun let_go(level, {{10, right}, {4, jump_right}, {30, jump}});
    CHECK_NEAR(let_go.x(44) - let_go.x(14), 240.0 * 240 / 2 / 960, 0.01);
    CHECK_NEAR(UprightRun(level, {{10, right}, {34, jump_right}}).speed(44).x, 240, 0.01);
}

TEST_CASE("a turn brakes in its own time, and then speeds up in the usual one") {
    const UprightRun run(open_field({.accel_time = 0.5, .turn_time = 0.1}), {{60, right}, {40, left}});
    CHECK_NEAR(run.speed(63).x, 120, 0.01);
    CHECK_NEAR(run.speed(66).x, 0, 0.01);
    CHECK_NEAR(run.speed(81).x, -120, 0.01);
    const UprightRun at_once(open_field({.accel_time = 0.5, .turn_time = 0}), {{60, right}, {5, left}});
    CHECK_NEAR(at_once.speed(61).x, -8, 0.01);
}

TEST_CASE("fall gravity changes no jump's height, and an acceleration jump's fall neither") {
    for (const JumpMode mode : every_jump_mode) {
        CAPTURE(mode);
        const std::vector<HeldInput> inputs{{10}, {60, jump}};
        const UprightRun heavy(open_field({.fall_gravity = 2, .jump = {mode}}), inputs);
        CHECK_NEAR(heavy.top(), UprightRun(open_field({.jump = {mode}}), inputs).top(), 0.1);
        const int falling = heavy.top_tick() + 4;
        const double rate = (heavy.speed(falling).y - heavy.speed(falling + 1).y) * 60;
        CHECK_NEAR(rate, mode == JumpMode::acceleration ? Jump{}.fall_acceleration : 2 * down.y, 0.1);
    }
}

TEST_CASE("a fast fall lasts while down is held") {
    const Level level = open_field({.terminal_speed = 400, .fast_fall_speed = 700}, 1800);
    const UprightRun run(level, {{40}, {40, {.climb = -1}}, {5}});
    CHECK_NEAR(run.speed(40).y, -400, 0.01);
    CHECK_NEAR(run.speed(80).y, -700, 0.01);
    CHECK_NEAR(run.speed(85).y, -400, 0.01);
}

TEST_CASE("the run bonus is in proportion to the speed, in every mode") {
    for (const JumpMode mode : every_jump_mode) {
        const Level level = open_field({.jump = {.mode = mode, .run_bonus = 0.4}});
        const double standing = UprightRun(level, {{10}, {60, jump}}).top();
        for (const double move : {0.5, -1.0}) {
            CAPTURE(mode);
            const UprightRun run(level, {{10, {.move = move}}, {60, {.move = move, .jump = true}}});
            CHECK_NEAR(run.top(), standing * (1 + 0.4 * std::abs(move)), 0.2);
        }
    }
}

TEST_CASE("a cut jump is as low as a scaled one, and sooner at its top") {
    for (const double share : {0.0, 0.25, 0.5, 1.0}) {
        CAPTURE(share);
        const std::vector<HeldInput> tap{{10}, {4, jump}, {60}};
        const UprightRun cut(open_field({.jump = {.short_hop = share, .release = JumpRelease::cut}}), tap);
        CHECK_NEAR(cut.top(), UprightRun(open_field({.jump = {.short_hop = share}}), tap).top(), 0.25);
        CHECK_NEAR(cut.top_tick(), 14 + 20 * share, 0.01);
    }
}

TEST_CASE("a wall slows a fall at once, but only while it is pressed against") {
    const UprightRun run(beside_a_wall({.wall_slide_speed = 80}, 0.1), {{30}, {20, right}, {20}});
    CHECK(run.speed(30).y < -600);
    CHECK_NEAR(run.speed(31).y, -80, 0.01);
    CHECK_NEAR(run.speed(50).y, -80, 0.01);
    CHECK(run.speed(70).y < -500);
}

TEST_CASE("a wall jump rises in full, leaves at its speed, ignores the stick for a while, and uses no air jump") {
    const Player player{.air_drag = 900, .air_jumps = 1, .wall_jump_push = 200};
    const UprightRun run(beside_a_wall(player), {{20, right}, {30, jump_right}, {1, left}, {5, jump}});
    CHECK(run.ticks_of(EventType::wall_jumped) == std::vector{21});
    CHECK(run.ticks_of(EventType::jumped) == std::vector{52});
    CHECK_NEAR(run.height(44) - run.height(20), 96, 0.01);
    CHECK_NEAR(run.speed(29).x, -200, 0.01);
    CHECK(run.speed(30).x > -199);
}

TEST_CASE("a wall jump has coyote time and a buffer, and one wall gives one jump") {
    const Player player{.air_acceleration = 6000, .wall_jump_push = 60};
    const auto wall_jumps = [&](double gap, std::vector<HeldInput> inputs) {
        return UprightRun(beside_a_wall(player, gap), std::move(inputs)).ticks_of(EventType::wall_jumped);
    };
    CHECK(wall_jumps(1, {{5}, {6, left}, {3, jump}}) == std::vector{12});
    CHECK(wall_jumps(1, {{5}, {12, left}, {3, jump}}).empty());
    CHECK(wall_jumps(9, {{1, right}, {9, jump_right}}) == std::vector{4});
    CHECK(wall_jumps(1, {{5}, {1, jump}, {1}, {3, jump}}) == std::vector{6});
}

TEST_CASE("a deadly wall and one-way ground give no wall jump") {
    Entity shelf = block("wall", 0, -2000, 64, 0);
    shelf.as<Solid>()->one_way = true;
    for (const Entity& wall : {shelf, with_surface(block("wall", 0, -2000, 64, 0), {.deadly = true})}) {
        const Run run(flat({spawn_at({-12, -900}), wall}, {.wall_jump_push = 200}), {{5}, {5, jump}});
        CHECK(run.ticks_of(EventType::wall_jumped).empty());
    }
}

TEST_CASE("wall jumps climb a shaft that stands on a planet") {
    const Player player{.wall_slide_speed = 60, .wall_jump_push = 240};
    const Level level = space({spawn_at({0, -217}), planet("p", {}, 200, Falloff::none),
                               block("a", -60, -800, -40, -150), block("b", 40, -800, 60, -150)},
                              player);
    std::vector<HeldInput> inputs{{5}};
    for (const double way : {1, -1, 1, -1, 1})
        inputs.insert(inputs.end(), {{22, {.move = way, .jump = true}}, {1, {.move = way}}});
    const Run run(level, inputs);
    CHECK(run.ticks_of(EventType::wall_jumped).size() == 4);
    CHECK(length(run.end()) > 650);
}

#include "tests/support/levels.h"

using namespace apsis;
using namespace apsis::test;

namespace {

Level field(Jump settings, Entities more = {}) {
    more.insert(more.end(), {spawn_at({0, -tall}), floor_block()});
    return flat(more, {.terminal_speed = 3000, .jump = std::move(settings)});
}

double top_of(const Run& run) {
    return run.at(0).y - run.extent().min.y;
}

constexpr std::array modes{JumpMode::curve, JumpMode::acceleration, JumpMode::impulse};

}  // namespace

TEST_CASE("a curve jump is its curve, tick for tick, under any gravity") {
    const Jump settings{.height = 150, .duration = 0.5, .keys = {{0, 0, 0, 3}, {0.5, 0.9, 0.3, 0.3}, {1, 1}}};
    for (const double angle : {0, 71, 180}) {
        const Run run(turned(field(settings), angle), {{90, jump}});
        for (int tick = 0; tick <= 30; ++tick) {
            REQUIRE(std::abs(distance(run.at(0), run.at(tick)) - 150 * curve_value(settings.keys, tick / 30.0)) < 1e-6);
        }
        CHECK(run.ticks_of(EventType::jumped) == std::vector{1});
        CHECK(run.ticks_of(EventType::landed) == std::vector{30 + 27});
    }
}

TEST_CASE("gravity takes over from the curve's last slope, even in mid-tick") {
    // It leaves the curve at 96 / 0.41 px/s, which carries it 18.27 px higher.
    CHECK_NEAR(top_of(Run(field({.duration = 0.41, .keys = {{0, 0, 1, 1}, {1, 1, 1, 1}}}), {{60, jump}})), 96 + 18.27,
               0.06);
}

TEST_CASE("a curve that starts slowly still leaves an upward slope") {
    const Level level = field({.keys = {{0, 0}, {1, 1}}}, {{"ramp", Solid{{{-50, 0}, {400, -150}, {400, 0}}}}});
    const Run run(level, {{10}, {5, right}, {30, jump_right}});
    CHECK(run.at(15).y - run.at(39).y > 95);
}

TEST_CASE("an acceleration jump rises and falls at its own rates") {
    const Run run(field({.mode = JumpMode::acceleration}), {{60, jump}});
    CHECK_NEAR(top_of(run), 100, 0.01);
    CHECK(run.ticks_of(EventType::landed) == std::vector{20 + 18});
}

TEST_CASE("an impulse jump is ballistic, and there is none in the air") {
    const Run run(field({.mode = JumpMode::impulse, .short_hop = 1}), {{2, jump}, {2}, {2, jump}, {60}});
    CHECK_NEAR(top_of(run), 120, 0.01);
    CHECK(run.ticks_of(EventType::jumped).size() == 1);
}

TEST_CASE("an early release keeps short_hop of the rest") {
    const double risen = 96 * curve_value(Jump{}.keys, 3 / 24.0);
    CHECK_NEAR(top_of(Run(field({}), {{3, jump}, {50}})), risen + (96 - risen) / 2, 0.01);
    // Three ticks rise 28.125 px and leave 525 px/s, of which half is kept.
    CHECK_NEAR(top_of(Run(field({.mode = JumpMode::impulse}), {{3, jump}, {50}})), 28.125 + 262.5 * 262.5 / 3000, 0.06);
}

TEST_CASE("a ceiling ends the rise, and a corner that barely overlaps does not") {
    for (const JumpMode mode : modes) {
        const Run roofed(field({mode}, {block("roof", -200, -100, 200, -70)}), {{40, jump}});
        CHECK_NEAR(top_of(roofed), 38, 0.5);
        CHECK(roofed.ticks_of(EventType::landed).at(0) < 22);
        CHECK(top_of(Run(field({mode}, {block("eave", 6.5, -100, 200, -70)}), {{40, jump}})) > 95);
        CHECK(top_of(Run(field({mode}, {block("eave", 4, -100, 200, -70)}), {{40, jump}})) < 45);
    }
}

TEST_CASE("coyote time and the buffer last as long as they are set to") {
    const Level ledge = flat({spawn_at({-50, -tall}), block("ledge", -100, 0, 0, 50)});
    const int off = 31 - Run(ledge, {{30, right}}).airborne_ticks(0);
    const Level drop = flat({spawn_at({0, -200}), floor_block()});
    const int landed = Run(drop, {{60}}).ticks_of(EventType::landed).at(0);
    const auto jumps = [](const Level& level, HeldInput lead) {
        return Run(level, {lead, {20, jump}}).ticks_of(EventType::jumped).size();
    };
    CHECK(jumps(ledge, {off + 5, right}) == 1);
    CHECK(jumps(ledge, {off + 6, right}) == 0);
    CHECK(jumps(drop, {landed - 5}) == 1);
    CHECK(jumps(drop, {landed - 6}) == 0);
}

TEST_CASE("air control steers, but adds nothing beyond run speed") {
    const Run run(field({}), {{5, right}, {10, jump_right}, {5, jump}, {12, {.move = -1, .jump = true}}});
    CHECK(run.player(15).velocity.x == 240);
    CHECK(run.player(20).velocity.x == 240);
    CHECK_NEAR(run.player(32).velocity.x, 120, 1e-6);
    CHECK(Run(flat({spawn_at({0, -900}, {500, 0})}), {{20, right}}).last().player.velocity.x == 500);
}

TEST_CASE("a fall stops speeding up at terminal speed") {
    CHECK_NEAR(Run(flat({spawn_at({0, -1500}, {50, 0}), floor_block()}, {.terminal_speed = 500}), {{60}})
                   .last()
                   .player.velocity.y,
               500, 1e-9);
}

TEST_CASE("a running jump round a planet is as high as it is set to be, and lands") {
    for (const JumpMode mode : modes) {
        const Run run(space({spawn_at({0, -80 - tall}), planet("p", {}, 80, Falloff::none)}, {.jump = {mode}}),
                      {{5, right}, {80, jump_right}});
        double top = 0;
        for (const State& state : run.states) top = std::max(top, length(state.player.body.centre) - 80 - tall);
        if (mode == JumpMode::curve) CHECK_NEAR(length(run.at(29)) - 80 - tall, 96, 0.1);
        if (mode == JumpMode::acceleration) CHECK_NEAR(top, 100, 0.1);
        CHECK(run.ticks_of(EventType::landed).size() == 1);
    }
}

TEST_CASE("between two planets a jump keeps its velocity, and gravity takes over") {
    for (const JumpMode mode : modes) {
        const Run run(
            space({spawn_at({0, -100 - tall}), planet("a", {}, 100), planet("b", {0, -340}, 100)}, {.jump = {mode}}),
            {{120, jump}});
        int flip = 1;
        while (run.player(flip).body.up.y < 0) ++flip;
        CHECK(run.player(flip).velocity.y < -100);
        CHECK_FALSE(run.player(flip).jump.active);
        CHECK_NEAR(run.end().y, -240 + tall, 0.1);
    }
}

TEST_CASE("a crack is no trap") {
    const Entity rock{"rock", Solid{{{-300, 0}, {-22, 0}, {0, 80}, {22, 0}, {300, 0}, {300, 200}, {-300, 200}}}};
    const Run run(flat({spawn_at({3, -20}), rock}), {{50}, {10, right}, {10, jump}, {50, jump_right}});
    CHECK(run.at(60).y > 30);
    CHECK(run.player(60).grounded());
    CHECK_NEAR(run.end().y, -tall, 0.1);
}

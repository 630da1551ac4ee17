#include "core/solver/tidy.h"

#include "core/math/noise.h"
#include "tests/core/solver/solver_helpers.h"

using namespace apsis;
using namespace apsis::test;
using namespace apsis::test::solving;

namespace {

Entities corridor(double length) {
    return {spawn_at(), block("floor", -400, 0, length + 100, 64), block("back", -420, -400, -400, 0),
            goal_at({length, -24})};
}

std::size_t presses_in(const Solution& solution) {
    return solution.jumps.size() + solution.dashes.size();
}

/// Plain; with air moves; and slow to start and to stop.
std::vector<Player> tunings_to_walk_with() {
    return {{}, {.air_jumps = 2, .dash_distance = 120}, {.accel_time = 0.3, .stop_time = 0.2, .air_jumps = 1}};
}

/// Hops to the right until the quest is over.
Replay hopping(const CompiledLevel& compiled, const Quest& quest, Replay route = {}) {
    constexpr int ticks_of_a_hop = 60;
    State state = run_replay(compiled, route).state;
    for (int tick = 0; !quest.is_over(state); ++tick) {
        REQUIRE(tick < 100'000);
        const Input input = tick % ticks_of_a_hop < ticks_of_a_hop / 2 ? right : jump_right;
        step(compiled, state, input);
        route.append(input);
    }
    return route;
}

int jumps_made(const CompiledLevel& compiled, const Replay& route) {
    return static_cast<int>(leeway_of(compiled, route, {}).jumps.size());
}

}  // namespace

TEST_CASE("a flat hall is walked, however long it is and whatever moves the player has") {
    for (const Player& tuning : tunings_to_walk_with()) {
        for (const double length : {2'000, 20'000}) {
            CAPTURE(length);
            CAPTURE(tuning.air_jumps);
            CHECK(presses_in(solved(flat(corridor(length), tuning))) == 0);
        }
    }
}

TEST_CASE("the cost of tidying grows as the route's length does") {
    for (const double length : {20'000, 200'000}) {
        const CompiledLevel compiled(flat(corridor(length)));
        const Replay route = hopping(compiled, {});
        Budget budget = Budget::until({});
        CHECK(tidied({compiled, {}, budget}, route).inputs.size() == 1);
        CHECK(budget.spent() < 12 * route.ticks());
    }
}

TEST_CASE("a hall of hurdles gets one jump for each") {
    Noise noise(3);
    for (int seed = 0; seed < 12; ++seed) {
        CAPTURE(seed);
        const std::size_t count = 1 + static_cast<std::size_t>(noise.below(12));
        Entities hurdles;
        double x = 0;
        for (std::size_t i = 0; i < count; ++i) {
            x += noise.between(650, 1500);
            const double width = noise.between(10, 120);
            const double height = noise.between(20, 80);
            hurdles.push_back(block("hurdle" + std::to_string(i), x, -height, x + width, 0));
        }
        if (seed % 2 == 1) hurdles.push_back({"crate", Crate{}, {-300, -16.5}});
        const Player tuning = tunings_to_walk_with().at(static_cast<std::size_t>(seed % 3));
        const Level level = turned(flat(with(corridor(x + 600), hurdles), tuning), noise.between(0, 360));
        CHECK(presses_in(solved(level)) == count);
    }
}

TEST_CASE("a planet is walked round, with or without props") {
    for (const Player& tuning : tunings_to_walk_with()) {
        for (const double radius : {150, 1200}) {
            CAPTURE(radius);
            const Entities world{planet("planet", {}, radius, Falloff::none), spawn_at({0, -radius - tall - 1}),
                                 goal_at({0, radius + 24})};
            CHECK(presses_in(solved(space(world, tuning))) == 0);
            CHECK(presses_in(solved(space(with(world, {{"ball", Ball{}, {-radius - 14.5, 0}}}), tuning))) == 0);
        }
    }
}

TEST_CASE("a ladder that can be walked to is not jumped onto") {
    const CompiledLevel compiled(
        flat({spawn_at(), floor_block(), {"ladder", Ladder{{32, 300}}, {200, -150}}, goal_at({200, -340})}));
    Replay route{{{28, right}, {20, jump_right}, {200, {.climb = 1}}}};
    const State end = run_replay(compiled, route).state;
    REQUIRE(end.won);
    route.truncate(end.tick);
    const Replay tidy = tidied(compiled, route, {});
    CHECK(run_replay(compiled, tidy).state.won);
    CHECK(jumps_made(compiled, tidy) == 0);
}

TEST_CASE("tidying keeps a route's opening, and what its quest asks for and forbids") {
    const CompiledLevel compiled(
        flat(with(corridor(6'000), {{"plate", Trigger{{16, 16}, SwitchMode::once}, {690, -8}}})));
    const Quest quest{.ends_at = [](const State& state) { return state.player.body.centre.x > 5'000; },
                      .forbids = [](const State& state) { return state.dynamic.switches[0].on; }};
    const Replay route = hopping(compiled, quest);
    REQUIRE(quest.is_met(run_replay(compiled, route).state));
    constexpr int kept_ticks = 45;  // In the air, in its first hop.
    const Replay tidy = tidied(compiled, route, {}, quest, kept_ticks);
    CHECK(quest.is_met(run_replay(compiled, tidy).state));
    CHECK(tidy.between(0, kept_ticks) == route.between(0, kept_ticks));
    CHECK(jumps_made(compiled, tidy) == 2);
}

TEST_CASE("tidying keeps a death that the quest needs") {
    const CompiledLevel compiled(flat(with(corridor(6'000), {{"spikes", Hazard{{48, 400}}, {3'000, -200}}})));
    const Quest quest{.may_die = true, .ends_at = [](const State& state) {
                          return state.deaths > 0 && state.player.body.centre.x > 2'000;
                      }};
    const Replay tidy = tidied(compiled, hopping(compiled, quest), {}, quest);
    CHECK(quest.is_met(run_replay(compiled, tidy).state));
    CHECK(jumps_made(compiled, tidy) == 0);
}

TEST_CASE("a jump has the same leeway after a death, and in a route that starts elsewhere") {
    const CompiledLevel compiled(gap_level(170));
    const auto window_in = [&](const Replay& route) {
        REQUIRE(run_replay(compiled, route).state.won);
        return leeway_of(compiled, route, {}).jumps.at(0).window();
    };
    const int window = window_in({{{52, right}, {300, jump_right}}});
    CHECK(window > 4);
    CHECK(window < Leeway::widest + 4);
    CHECK(window_in({.inputs = {{72, right}, {300, jump_right}}, .start = Vec2{-280, -17}}) == window);

    Replay after_death;
    for (State state = initial_state(compiled); state.deaths == 0; step(compiled, state, left))
        after_death.append(left);
    after_death.inputs.insert(after_death.inputs.end(), {{60}, {52, right}, {300, jump_right}});
    CHECK(window_in(after_death) == window);
}

// What one tick costs. Each run holds right, and some also jump once a second.

#include <benchmark/benchmark.h>

#include "core/math/noise.h"
#include "core/sim/step.h"
#include "tests/support/big_levels.h"

namespace {

using namespace apsis;

Level planet() {
    return {
        {},
        {{"planet", Well{{.radius = 150, .falloff = Falloff::none, .solid = true}}}, {"start", Spawn{}, {0, -167}}}};
}

Level ground_blocks() {
    const Points hill{{0, 64},   {20, 63},  {40, 56},  {84, 26},  {104, 18}, {128, 16},
                      {152, 18}, {172, 26}, {216, 56}, {236, 63}, {256, 64}};
    std::vector<Entity> entities{{"start", Spawn{}, {10, 40}}};
    for (int i = 0; i < 2000; ++i) entities.push_back({"g" + std::to_string(i), Ground{"hill"}, {i * 256.0, 0}});
    return {{.gravity = {0, 1500}, .sprites = {{"hill", {"", {256, 144}, {hill}}}}}, std::move(entities)};
}

template <int Movers>
Level clockwork() {
    return test::clockwork_level(Movers / 2);
}

void tick(benchmark::State& bench, Level (*make)(), bool jumping) {
    const CompiledLevel compiled(make());
    const State start = initial_state(compiled);
    State state = start;
    while (bench.KeepRunning()) {
        if (state.tick == 100'000) state = start;
        step(compiled, state, {.move = 1, .jump = jumping && state.tick % 60 < 24});
    }
    if (state.deaths > 0) bench.SkipWithError("The player died, so the run was not the one intended.");
}

Player player_with_every_move() {
    return {.accel_time = 0.1,
            .stop_time = 0.1,
            .turn_time = 0.05,
            .air_drag = 600,
            .fall_gravity = 1.5,
            .fast_fall_speed = 1200,
            .air_jumps = 1,
            .wall_slide_speed = 80,
            .wall_jump_push = 260,
            .dash_distance = 120,
            .jump = {.release = JumpRelease::cut, .run_bonus = 0.2}};
}

/// A closed hall with a piece of everything, in which the player is seldom far from a wall.
Level hall_of_surfaces() {
    const auto slab = [](double width, double height) { return TurnedBox{{}, {width / 2, height / 2}}.outline(); };
    const Solid walls{slab(700, 500), {slab(600, 400)}};
    return {{.gravity = {0, 1500}, .player = player_with_every_move()},
            {{"start", Spawn{}, {0, 180}},
             {"walls", walls},
             {"pillar", Solid{slab(32, 200)}, {100, 100}},
             {"ice", Solid{.points = slab(100, 16), .surface = {.grip = 0.2}}, {-50, 200}},
             {"belt", Solid{.points = slab(100, 16), .surface = {.conveyor = 80}}, {-150, 100}},
             {"ledge", Solid{.points = slab(80, 16), .crumbling = {0.3, 1}}, {0, 60}},
             {"lava", Solid{.points = slab(100, 16), .surface = {.deadly = true}}, {0, -260}},
             {"ladder", Ladder{{32, 300}}, {-250, 50}},
             {"pool", Water{{180, 100}}, {210, 150}}}};
}

Level planet_with_every_move() {
    Level level = planet();
    level.set({.player = player_with_every_move()});
    return level;
}

/// It holds random controls, each for a fifth of a second.
void tick_with_every_move(benchmark::State& bench, Level (*make)()) {
    constexpr int held_ticks = 12;
    Noise noise(1);
    std::vector<Input> inputs(1000);
    for (Input& input : inputs)
        input = {.move = noise.below(3) - 1.0,
                 .jump = noise.below(2) == 0,
                 .climb = noise.below(3) - 1.0,
                 .dash = noise.below(4) == 0};
    const CompiledLevel compiled(make());
    const State start = initial_state(compiled);
    State state = start;
    while (bench.KeepRunning()) {
        if (state.tick == held_ticks * std::ssize(inputs)) state = start;
        step(compiled, state, inputs[state.tick / held_ticks]);
    }
}

/// Props that bounce for ever in a pen, so that they stay awake and keep colliding, over a floor of enemies.
void crowd(benchmark::State& bench) {
    const Solid pen{{{-50, -900}, {2050, -900}, {2050, 50}, {-50, 50}}, {{{0, -850}, {2000, -850}, {2000, 0}, {0, 0}}}};
    std::vector<Entity> entities{
        {"start", Spawn{}, {0, -920}}, {"pen", pen}, {"pad", Pad{{2000, 8}, PadMode::launch}, {1000, -4}}};
    for (int i = 0; i < 200; ++i) {
        const Prop prop{.bounce = 0.3, .velocity = {i % 7 * 30.0 - 90, 0}};
        const auto [row, column] = std::div(i, 40);
        entities.push_back({"p" + std::to_string(i),
                            i % 2 == 0 ? Kind(Crate{.prop = prop}) : Kind(Ball{.prop = prop}),
                            {30.0 + column * 48, -100.0 - row * 60}});
    }
    for (int i = 0; i < 100; ++i) entities.push_back({"e" + std::to_string(i), Enemy{}, {20.0 + i * 19, -13}});
    const CompiledLevel compiled(Level({.gravity = {0, 1500}}, std::move(entities)));
    State state = initial_state(compiled);
    double awake = 0;
    while (bench.KeepRunning()) {
        step(compiled, state, {});
        for (const PropState& prop : state.dynamic.props) awake += prop.awake ? 1 : 0;
    }
    bench.counters["awake"] = awake / static_cast<double>(bench.iterations());
}

}  // namespace

BENCHMARK(crowd)->Name("tick/200_props_100_enemies")->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(tick, planet_running, planet, false);
BENCHMARK_CAPTURE(tick, planet_jumping, planet, true);
BENCHMARK_CAPTURE(tick, 2000_blocks_running, ground_blocks, false);
BENCHMARK_CAPTURE(tick, 2000_blocks_jumping, ground_blocks, true);
BENCHMARK_CAPTURE(tick, 100_movers, clockwork<100>, true);
BENCHMARK_CAPTURE(tick, 1000_movers, clockwork<1000>, true);
BENCHMARK_CAPTURE(tick_with_every_move, planet, planet_with_every_move);
BENCHMARK_CAPTURE(tick_with_every_move, hall_of_surfaces, hall_of_surfaces);
BENCHMARK_MAIN();

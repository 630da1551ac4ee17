#include <benchmark/benchmark.h>
#include "core/analysis/move_figures.h"
#include "core/analysis/presets.h"
#include "core/format/level_file.h"
#include "editor/jobs/ghost_job.h"
#include "editor/tools/arc_cache.h"
#include "editor/tools/pin_timing.h"
#include "editor/tools/spatial_cache.h"
#include "tests/support/big_levels.h"

namespace apsis::test {
namespace {

Level sample_with_waves() {
    return load_level(APSIS_SAMPLES "first-orbit.level.json").value().level;
}

/// The level is compiled, and each arc is traced with its margin.
void arcs(benchmark::State& bench) {
    const Level level = sample_with_waves();
    std::vector<Takeoff> takeoffs;
    for (const Vec2 near : {Vec2{100, 0}, {300, -40}, {700, 0}, {256, -416}, {992, -470}}) {
        for (const JumpKind kind : {JumpKind::standing, JumpKind::running, JumpKind::tapped}) {
            for (const double direction : {-1, 1})
                takeoffs.push_back({ArcTracer(level).standing_place(near, 99).value(), direction, kind});
        }
    }
    while (bench.KeepRunning()) {
        ArcTracer tracer(level);
        for (const Takeoff& takeoff : takeoffs) benchmark::DoNotOptimize(tracer.trace(takeoff));
    }
}

Player with_all_moves() {
    const std::vector<JumpPreset> presets = built_in_presets();
    Player player = std::ranges::find(presets, "Tight", &JumpPreset::name)->tuning;
    player.air_jumps = 1;
    return player;
}

/// One frame of a drag beside the spawn, with an arc pinned there and the arcs from there on show.
void arcs_in_drag(benchmark::State& bench, Level (*make_level)(int), const Player& player) {
    Level level = make_level(static_cast<int>(bench.range()));
    Settings settings = level.settings();
    settings.player = player;
    level.set(std::move(settings));
    SpatialCache cache;
    const Vec2 place = cache.arcs(level)->standing_place(level.entities().find("start")->position, 99).value();
    const Pins pins{cache.arcs(level)->pin_of({place}, false).value()};
    Entity dragged = *level.entities().find("e4");
    for (double way = 1; bench.KeepRunning(); way = -way) {
        dragged.position.y += way;
        level.put(dragged);
        ArcCache& arcs = *cache.arcs(level);
        benchmark::DoNotOptimize(arcs.traced(pins));
        benchmark::DoNotOptimize(arcs.fan_from(place, false));
    }
}

/// A running jump from the top of the first sun, which is aimed at its moon.
PinnedArc pin_from_sun_to_moon(ArcCache& arcs) {
    constexpr double reach = 99;
    PinnedArc pin = arcs.pin_of({arcs.standing_place({0, -150}, reach).value()}, false).value();
    pin.target = arcs.ground_near({530, 0}, reach).value();
    return pin;
}

/// One frame of a drag of the time slider, with an arc pinned.
void pin_in_scrub(benchmark::State& bench) {
    const Level level = clockwork_level(static_cast<int>(bench.range()));
    ArcCache arcs;
    arcs.follow(level);
    const Pins pins{pin_from_sun_to_moon(arcs)};
    for (int tick = 1; bench.KeepRunning(); tick = (tick + 7) % 2160) {
        arcs.set_moment(tick, Forecast::Wires::as_they_start);
        benchmark::DoNotOptimize(arcs.traced(pins));
    }
}

/// One frame of a drag that changes the moon's orbit, with an arc pinned.
void pin_in_drag_of_orbit(benchmark::State& bench) {
    Level level = clockwork_level(static_cast<int>(bench.range()));
    ArcCache arcs;
    arcs.follow(level);
    const Pins pins{pin_from_sun_to_moon(arcs)};
    Entity mover = *level.entities().find("moon0 mover");
    for (double way = 1; bench.KeepRunning(); way = -way) {
        mover.as<Mover>()->ellipse.x += way;
        level.put(mover);
        arcs.follow(level);
        benchmark::DoNotOptimize(arcs.traced(pins));
    }
}

/// The whole strip, for the 36 s that the slowest sun takes to turn.
void strip_of_pin(benchmark::State& bench) {
    ArcCache arcs;
    arcs.follow(clockwork_level(50));
    const PinnedArc pin = pin_from_sun_to_moon(arcs);
    const auto keep = [](const PinTiming& timing) { benchmark::DoNotOptimize(timing.stretches.size()); };
    while (bench.KeepRunning()) time_pin(arcs.tracer(), pin, Forecast::Wires::as_they_start, 2160, keep, false);
}

void at_each_size(benchmark::internal::Benchmark* bench) {
    bench->Arg(1'000)->Arg(10'000)->Arg(100'000)->Unit(benchmark::kMillisecond);
}

/// What the Jump panel does when the tuning changes.
void move_figures(benchmark::State& bench, const Player& player) {
    while (bench.KeepRunning()) benchmark::DoNotOptimize(measure_moves(player, Pull{}.strength));
}

/// A minute of running and jumping, from checking the level to the last state kept for the Timeline.
void ghost(benchmark::State& bench, const Entity& ground) {
    const Level level({}, {ground, {"start", Spawn{}, {0, -200}}});
    Replay replay;
    for (int tick = 0; tick < 3600; ++tick) replay.append({.move = 1, .jump = tick % 90 < 20});
    while (bench.KeepRunning()) {
        if (ghost_of(level, replay).recording->state().deaths > 0)
            bench.SkipWithError("The player died, so the run was not the one intended.");
    }
}

constexpr Pull strong{.strength = 4000, .radius = 40, .falloff = Falloff::none, .solid = true};

}  // namespace

BENCHMARK(arcs)->Name("preview/30_arcs")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(arcs_in_drag, polygon, mixed_level, Player{})->Apply(at_each_size);
BENCHMARK_CAPTURE(arcs_in_drag, polygon_with_all_moves, mixed_level, with_all_moves())->Apply(at_each_size);
BENCHMARK_CAPTURE(arcs_in_drag, ground_block, blocks_level, Player{})->Apply(at_each_size);
BENCHMARK_CAPTURE(arcs_in_drag, ground_block_with_all_moves, blocks_level, with_all_moves())->Apply(at_each_size);
// More of these planets would not fit within the limit on coordinates.
BENCHMARK_CAPTURE(arcs_in_drag, planet, wells_level, Player{})
    ->Arg(1'000)
    ->Arg(10'000)
    ->Arg(60'000)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(pin_in_scrub)->Arg(50)->Arg(2'500)->Unit(benchmark::kMillisecond);
BENCHMARK(pin_in_drag_of_orbit)->Arg(50)->Arg(2'500)->Unit(benchmark::kMillisecond);
BENCHMARK(strip_of_pin)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(move_figures, plain, Player{})->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(move_figures, all_moves, with_all_moves())->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(ghost, a_minute_on_a_planet, Entity{"well", Well{strong}})->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(ghost, a_minute_on_a_wave, Entity{"well", LineWell{strong, {-1000, 0}, {1000, 0}, {}, Wave{40, 6}}})
    ->Unit(benchmark::kMillisecond);

}  // namespace apsis::test

#include <benchmark/benchmark.h>
#include "core/format/level_file.h"
#include "editor/jobs/ghost_job.h"
#include "editor/tools/arc_cache.h"

namespace apsis::test {
namespace {

Level sample_with_waves() {
    return load_level(APSIS_SAMPLES "first-orbit.level.json").value().level;
}

/// All that a drag costs them: the world is built again, and each arc is traced with its margin.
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
BENCHMARK_CAPTURE(ghost, a_minute_on_a_planet, Entity{"well", Well{strong}})->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(ghost, a_minute_on_a_wave, Entity{"well", LineWell{strong, {-1000, 0}, {1000, 0}, {}, Wave{40, 6}}})
    ->Unit(benchmark::kMillisecond);

}  // namespace apsis::test

// What a game pays for one frame: the scene, the same in parts, and the triangles of those. The level is being played.

#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include <filesystem>
#include <fstream>

#include "apsis/apsis.h"

namespace {

using namespace apsis;

enum class FrameForm { scene, parts, triangles };

Simulation sample_under_way(const std::string& sample) {
    constexpr int ticks_in = 300;  // By then the player is well away from the level's edge.
    Simulation run = *Simulation::load(APSIS_SAMPLES + sample + ".level.json");
    const InputTrack track = *InputTrack::load(APSIS_SAMPLES + sample + ".replay.json");
    while (run.tick() < ticks_in && !run.won()) run.step(track.at(run.tick()));
    return run;
}

/// Islands of dressed ground all round the player, far more than any view holds.
Simulation endless_islands() {
    constexpr int in_a_row = 101;
    std::string text =
        R"({"format": "apsis-level", "version": 1, "gravity": [0, 1500], "art": {"base": ")" APSIS_SAMPLES
        R"(../art/meadow/meadow.art.json"}, "entities": [{"id": "start", "kind": "spawn"})";
    for (int i = 0; i < in_a_row * in_a_row; ++i) {
        text += fmt::format(R"(, {{"id": "s{}", "kind": "solid", "position": [{}, {}], "points": {}}})", i,
                            (i % in_a_row - in_a_row / 2) * 200, (i / in_a_row - in_a_row / 2) * 160 + 40,
                            "[[-70, 0], [0, -10], [70, 0], [40, 50], [0, 35], [-40, 50]]");
    }
    const std::string path = std::filesystem::temp_directory_path() / "apsis-bench-frame.level.json";
    std::ofstream(path) << text << "]}";
    Simulation run = *Simulation::load(path);
    std::filesystem::remove(path);
    return run;
}

/// The argument is the zoom in hundredths. At 32 the view holds ten times as much of the level as at 100.
void frame(benchmark::State& state, const std::string& sample, FrameForm form) {
    const Simulation run = sample.empty() ? endless_islands() : sample_under_way(sample);
    Pilot pilot({1920, 1080});
    pilot.settle(run);
    pilot.camera.zoom = static_cast<double>(state.range(0)) / 100;  // Whatever the level's rooms allow.
    Batcher batcher;
    batcher.build(*pilot.draw_parts(run));  // The first frame dresses the ground, and cuts it up.
    for ([[maybe_unused]] const auto iteration : state) {
        if (form == FrameForm::scene) {
            benchmark::DoNotOptimize(pilot.draw(run));
            continue;
        }
        const Drawing drawing = *pilot.draw_parts(run);
        if (form == FrameForm::triangles) batcher.build(drawing);
    }
    if (form != FrameForm::triangles) return;
    state.counters["triangles"] = static_cast<double>(batcher.vertices().size()) / 3;
    state.counters["batches"] = static_cast<double>(batcher.batches().size());
}

void at_both_zooms(benchmark::internal::Benchmark* bench) {
    bench->Arg(100)->Arg(32)->Unit(benchmark::kMicrosecond);
}

BENCHMARK_CAPTURE(frame, art_as_scene, "evergreen", FrameForm::scene)->Apply(at_both_zooms);
BENCHMARK_CAPTURE(frame, art_as_parts, "evergreen", FrameForm::parts)->Apply(at_both_zooms);
BENCHMARK_CAPTURE(frame, art_as_triangles, "evergreen", FrameForm::triangles)->Apply(at_both_zooms);
BENCHMARK_CAPTURE(frame, plain_as_scene, "apsis", FrameForm::scene)->Apply(at_both_zooms);
BENCHMARK_CAPTURE(frame, plain_as_parts, "apsis", FrameForm::parts)->Apply(at_both_zooms);
BENCHMARK_CAPTURE(frame, plain_as_triangles, "apsis", FrameForm::triangles)->Apply(at_both_zooms);
BENCHMARK_CAPTURE(frame, islands_as_scene, "", FrameForm::scene)->Apply(at_both_zooms);
BENCHMARK_CAPTURE(frame, islands_as_parts, "", FrameForm::parts)->Apply(at_both_zooms);
BENCHMARK_CAPTURE(frame, islands_as_triangles, "", FrameForm::triangles)->Apply(at_both_zooms);

}  // namespace

BENCHMARK_MAIN();

// What a game pays for its questions, its steps, its saves and its spawns, through the public interface.

#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include <filesystem>
#include <functional>
#include <set>

#include "apsis/apsis.h"
#include "core/format/level_file.h"
#include "core/math/noise.h"
#include "tests/support/big_levels.h"

namespace {

using namespace apsis;

/// On a grid of 64 px. Every other entity is a ledge, and the rest are of that kind, each above one.
Level crowd_level(const Kind& kind, int count) {
    const int columns = static_cast<int>(std::sqrt(count / 2));
    std::vector<Entity> entities{{"start", Spawn{}, {-200, -20}},
                                 {"perch", Solid{TurnedBox{{}, {40, 4}}.outline()}, {-200, 0}}};
    for (int n = 0; n < count / 2; ++n) {
        const auto [row, column] = std::div(n, columns);
        const Vec2 place{column * 64.0, row * 64.0};
        entities.push_back({fmt::format("s{}", n), Solid{TurnedBox{{}, {24, 4}}.outline()}, place});
        entities.push_back({fmt::format("c{}", n), kind, place - Vec2{0, 20}});
    }
    return {{.gravity = {0, 1500}}, std::move(entities)};
}

Level tiled_level(int count) {
    Noise noise(1);
    const int side = static_cast<int>(std::sqrt(count * 8));
    std::vector<PlacedTile> tiles;
    for (int n = 0; n < side * side; ++n) {
        if (noise.below(8) == 0) tiles.push_back({{n / side, n % side}});
    }
    return {{}, {{"start", Spawn{}, {-50, 0}}, {"tiles", Tiles{.solid = true, .map = {{TileFace{}}, tiles}}}}};
}

Level level_named(std::string_view name, int count) {
    if (name == "enemies") return crowd_level(Enemy{}, count);
    if (name == "pickups") return crowd_level(Pickup{}, count);
    if (name == "platforms") return crowd_level(Platform{.size = {24, 6}, .path = {{20, 0}}}, count);
    if (name == "tiles") return tiled_level(count);
    if (name == "clockwork") return test::clockwork_level(count / 42);
    if (name == "blocks") return test::blocks_level(count);
    return test::mixed_level(count - 1);
}

/// The last one is kept, since each benchmark is run several times.
const Simulation& run_of(const std::string& name, int count) {
    static std::pair<std::string, int> kept_for;
    static std::optional<Simulation> kept;
    if (kept && kept_for == std::pair(name, count)) return *kept;
    kept_for = {name, count};
    kept.reset();
    return kept.emplace(*(count == 0 ? Simulation::load(APSIS_SAMPLES + name + ".level.json")
                                     : Simulation::from_text(write_level(level_named(name, count)))));
}

/// Whether it found anything.
using Asking = std::function<bool(const Simulation& run, Vec2 from, Vec2 way)>;

/// Each question is at a new place, and goes any way. If they are spread over the whole level, and not over one screen
/// in its middle, little of what they read is in the cache.
void ask(benchmark::State& bench, const std::string& name, int count, bool is_spread, const Asking& asking) {
    const Simulation& run = run_of(name, count);
    const Vec2 half_screen{960, 540};
    const Box extent = is_spread ? run.extent() : Box{-half_screen, half_screen}.moved(run.extent().centre());
    Noise noise(1);
    std::vector<std::pair<Vec2, Vec2>> questions(1 << 18);
    for (auto& [from, way] : questions) {
        from = {noise.between(extent.min.x, extent.max.x), noise.between(extent.min.y, extent.max.y)};
        way = direction(noise.between(0, 360));
    }
    asking(run, {}, {1, 0});
    std::size_t asked = 0;
    double hits = 0;
    while (bench.KeepRunning()) {
        const auto& [from, way] = questions[asked++ % questions.size()];
        hits += asking(run, from, way) ? 1 : 0;
    }
    bench.counters["hit"] = hits / static_cast<double>(asked);
}

Asking ray_of(double reach, Categories categories) {
    return [=](const Simulation& run, Vec2 from, Vec2 way) {
        return static_cast<bool>(run.cast_ray(from, way * reach, {categories}));
    };
}

bool sweep_capsule(const Simulation& run, Vec2 from, Vec2 way) {
    return static_cast<bool>(run.sweep(Probe::capsule(from, screen_up, 10, 32), way * 100));
}

bool overlap_circle(const Simulation& run, Vec2 from, Vec2) {
    static std::vector<Overlap> found;
    return run.find_overlaps(Probe::circle(from, 48), found, {category::all}) && !found.empty();
}

/// With and without a ray, which brings the index of what moves up to date.
void step_and_ask(benchmark::State& bench, const std::string& name, int count, bool asks) {
    Simulation run = run_of(name, count);
    while (bench.KeepRunning()) {
        run.step({});
        if (asks) benchmark::DoNotOptimize(run.cast_ray({}, {100, 0}));
    }
}

/// The first question of all makes the index. A reload drops it.
void first_ray(benchmark::State& bench, int count) {
    const std::string text = write_level(test::mixed_level(count - 1));
    while (bench.KeepRunning()) {
        bench.PauseTiming();
        std::optional<Simulation> run = std::move(*Simulation::from_text(text));
        bench.ResumeTiming();
        benchmark::DoNotOptimize(run->cast_ray({}, {100, 0}));
        bench.PauseTiming();
        run.reset();
        bench.ResumeTiming();
    }
}

InputTrack track_of(const std::string& sample) {
    return *InputTrack::load(APSIS_SAMPLES + sample + ".replay.json");
}

void step_along_replay(benchmark::State& bench, const std::string& sample) {
    Simulation run = run_of(sample, 0);
    const InputTrack track = track_of(sample);
    while (bench.KeepRunning()) {
        if (run.won() || run.tick() >= track.ticks()) run.restart();
        run.step(track.at(run.tick()));
        benchmark::DoNotOptimize(run.event_details());
    }
}

Simulation halfway_through(const std::string& sample) {
    Simulation run = run_of(sample, 0);
    const InputTrack track = track_of(sample);
    while (run.tick() < track.ticks() / 2) run.step(track.at(run.tick()));
    return run;
}

void save(benchmark::State& bench, const std::string& sample) {
    const Simulation run = halfway_through(sample);
    bench.counters["bytes"] = static_cast<double>(run.save().size());
    while (bench.KeepRunning()) benchmark::DoNotOptimize(run.save());
}

void restore(benchmark::State& bench, const std::string& sample) {
    Simulation run = halfway_through(sample);
    const std::string bytes = run.save();
    while (bench.KeepRunning()) {
        if (!run.restore(bytes)) return bench.SkipWithError("The state was refused.");
    }
}

/// Two changes, with a step after each.
void spawn_and_remove(benchmark::State& bench, const std::string& name, int count, const std::string& kind) {
    Simulation run = run_of(name, count);
    const Vec2 place = run.player().position - Vec2{0, 200};
    const std::string fields = kind == "solid" ? R"({"points": [[0, 0], [20, 0], [0, 20]]})" : "";
    while (bench.KeepRunning()) {
        const Loaded<std::string> id = run.spawn(kind, place, fields);
        run.step({});
        if (!id || !run.remove(*id)) return bench.SkipWithError("A command was refused.");
        run.step({});
    }
}

template <class Function, class... Arguments>
benchmark::internal::Benchmark* add(const std::string& name, Function function, const Arguments&... arguments) {
    return benchmark::RegisterBenchmark(name.c_str(), function, arguments...);
}

void add_questions(const std::string& name, int count) {
    const std::vector<std::pair<std::string, Asking>> questions{{"ray/solid_500px", ray_of(500, category::solid)},
                                                                {"ray/all_500px", ray_of(500, category::all)},
                                                                {"ray/solid_50000px", ray_of(50'000, category::solid)},
                                                                {"sweep", sweep_capsule},
                                                                {"overlap", overlap_circle}};
    for (const auto& [title, asking] : questions) {
        add(fmt::format("{}/on_screen/{}_{}", title, name, count), ask, name, count, false, asking);
        add(fmt::format("{}/anywhere/{}_{}", title, name, count), ask, name, count, true, asking);
    }
}

void add_spawns(const std::string& name, int count) {
    for (const std::string kind : {"enemy", "solid"})
        add(fmt::format("spawn_and_remove/{}/{}_{}", kind, name, count), spawn_and_remove, name, count, kind)
            ->Unit(benchmark::kMillisecond);
}

std::set<std::string> sample_names() {
    std::set<std::string> names;
    for (const auto& file : std::filesystem::directory_iterator(APSIS_SAMPLES)) {
        if (file.path().string().ends_with(".replay.json")) names.insert(file.path().stem().stem());
    }
    return names;
}

}  // namespace

int main(int argc, char** argv) {
    for (const std::string& sample : sample_names()) {
        add("step/" + sample, step_along_replay, sample)->Unit(benchmark::kMicrosecond);
        add("save/" + sample, save, sample)->Unit(benchmark::kMicrosecond);
        add("restore/" + sample, restore, sample)->Unit(benchmark::kMicrosecond);
    }
    add_questions("evergreen", 0);
    add_spawns("evergreen", 0);
    add_spawns("mixed", 10'000);
    add_spawns("mixed", 100'000);
    for (const std::string name : {"mixed", "blocks", "tiles", "clockwork", "pickups", "enemies", "platforms"})
        add_questions(name, 100'000);
    add_questions("mixed", 1'000'000);
    add("first_ray/mixed_100000", first_ray, 100'000)->Unit(benchmark::kMillisecond)->Iterations(2);
    for (const std::string name : {"enemies", "platforms", "clockwork"}) {
        add("crowded_step/" + name + "_2000", step_and_ask, name, 2000, false)->Unit(benchmark::kMicrosecond);
        add("crowded_step_and_ray/" + name + "_2000", step_and_ask, name, 2000, true)->Unit(benchmark::kMicrosecond);
    }
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}

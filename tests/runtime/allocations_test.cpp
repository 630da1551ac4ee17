// Holds that a step with no props allocates nothing. It is a program of its own, since it replaces operator new.

#define DOCTEST_CONFIG_IMPLEMENT_WITH_MAIN
#include <doctest/doctest.h>

#include <cstdlib>
#include <filesystem>
#include <new>

#include "apsis/apsis.h"
#include "apsis/apsis_c.h"
#include "core/math/noise.h"

namespace {

long allocation_count = 0;

void* counted(void* memory) {
    if (!memory) throw std::bad_alloc();
    ++allocation_count;
    return memory;
}

}  // namespace

// They are exported, so that the shared library's calls come here too.
APSIS_API void* operator new(std::size_t size) {
    return counted(std::malloc(std::max<std::size_t>(size, 1)));
}
APSIS_API void* operator new(std::size_t size, std::align_val_t alignment) {
    const auto step = static_cast<std::size_t>(alignment);
    return counted(std::aligned_alloc(step, (size / step + 1) * step));
}
APSIS_API void* operator new(std::size_t size, const std::nothrow_t&) noexcept {
    ++allocation_count;
    return std::malloc(std::max<std::size_t>(size, 1));
}
APSIS_API void operator delete(void* memory) noexcept {
    std::free(memory);
}
APSIS_API void operator delete(void* memory, std::size_t) noexcept {
    std::free(memory);
}
APSIS_API void operator delete(void* memory, std::align_val_t) noexcept {
    std::free(memory);
}
APSIS_API void operator delete(void* memory, std::size_t, std::align_val_t) noexcept {
    std::free(memory);
}

using namespace apsis;

namespace {

template <class Work>
long allocations_in(Work work) {
    const long before = allocation_count;
    work();
    return allocation_count - before;
}

/// The paths, less their endings, of the levels that have a replay and no props.
std::vector<std::string> stems_without_props() {
    std::vector<std::string> stems;
    for (const char* folder : {"/samples/levels", "/tests/fixtures/moves", "/tests/fixtures/motion"}) {
        for (const auto& file : std::filesystem::directory_iterator(APSIS_SOURCE_DIR + std::string(folder))) {
            if (!file.path().string().ends_with(".replay.json")) continue;
            const std::string stem = file.path().parent_path() / file.path().stem().stem();
            const Simulation run = *Simulation::load(stem + ".level.json");
            if (run.entities_of_kind("crate").empty() && run.entities_of_kind("ball").empty()) stems.push_back(stem);
        }
    }
    REQUIRE(stems.size() > 20);
    return stems;
}

/// Any of the controls, held for a sixth of a second.
Input mashed(int tick, int seed = 0) {
    Noise noise(tick / 10 * 100 + seed);
    return {.move = noise.below(4) == 0 ? -1.0 : 1.0,
            .jump = noise.below(2) == 0,
            .aim = noise.between(0, 360),
            .fire = tick % 2 == 0,
            .climb = noise.below(3) - 1.0,
            .dash = noise.below(4) == 0};
}

/// Calls `tick()` once to warm up, and then that many times.
template <class Tick>
long allocations_once_warm(int ticks, Tick tick) {
    tick();
    return allocations_in([&] {
        for (int i = 0; i < ticks; ++i) tick();
    });
}

/// A corridor with power-ups, checkpoints that reset, a ledge that returns, a delayed wire, and a hazard at its end.
constexpr const char* busy_level = R"({"format": "apsis-level", "version": 1, "gravity": [0, 1500],
  "reset_on_death": true, "art": {"base": ")" APSIS_SOURCE_DIR R"(/samples/art/meadow/meadow.art.json"}, "entities": [
  {"id": "start", "kind": "spawn", "position": [0, -20]},
  {"id": "floor", "kind": "solid", "points": [[-900, 0], [2000, 0], [2000, 50], [-900, 50]]},
  {"id": "boots with a long name", "kind": "pickup", "position": [60, -16], "grants": {"guns": ["blue"], "jump": {"keys":
    [{"time": 0, "value": 0}, {"time": 0.3, "value": 0.5}, {"time": 0.6, "value": 0.8}, {"time": 1, "value": 1}]}}},
  {"id": "flag 1", "kind": "checkpoint", "position": [140, -24]},
  {"id": "wings", "kind": "pickup", "position": [200, -16], "grants": {"air_jumps": 1, "guns": ["red", "blue"]}},
  {"id": "flag 2", "kind": "checkpoint", "position": [260, -24]},
  {"id": "flag 3", "kind": "checkpoint", "position": [340, -24]},
  {"id": "ledge", "kind": "solid", "points": [[380, -4], [440, -4], [440, 0], [380, 0]], "crumble_after": 0.05,
    "returns_after": 0.1},
  {"id": "shoes", "kind": "pickup", "position": [420, -16], "grants": {"run_speed": 300}},
  {"id": "beam", "kind": "trigger", "position": [480, -24]},
  {"id": "door", "kind": "door", "position": [-400, -48]},
  {"id": "wire", "kind": "wire", "from": ["beam"], "to": ["door"], "delay": 0.3},
  {"id": "bug", "kind": "enemy", "position": [-300, -13]},
  {"id": "a walker with a very long name", "kind": "marker", "position": [-100, -20]},
  {"id": "fire", "kind": "hazard", "position": [600, -24], "size": [48, 900]}]})";

}  // namespace

TEST_CASE("the count sees what the libraries allocate") {
    const std::string path = stems_without_props().front() + ".level.json";
    CHECK(allocations_in([&] { Simulation::load(path); }) > 0);
    CHECK(allocations_in([&] { apsis_sim_free(apsis_sim_load(path.c_str())); }) > 0);
}

TEST_CASE("a step and its events allocate nothing, along each replay and with the controls mashed") {
    std::vector<EventView> events;
    events.reserve(100);
    for (const std::string& stem : stems_without_props()) {
        CAPTURE(stem);
        Simulation run = *Simulation::load(stem + ".level.json");
        const InputTrack track = *InputTrack::load(stem + ".replay.json");
        const auto step_with = [&](const Input& input) {
            run.step(input);
            events.clear();
            run.append_events(events);
            if (run.event_details().size() < events.size() && !run.won()) FAIL("An event has no details.");
        };
        CHECK(allocations_once_warm(track.ticks(), [&] { step_with(track.at(run.tick())); }) == 0);
        CHECK(run.won());
        run.restart();
        CHECK(allocations_once_warm(2000, [&] { step_with(mashed(run.tick())); }) == 0);
    }
}

TEST_CASE("nor does a pilot's step, or either in C") {
    for (const std::string& stem : stems_without_props()) {
        CAPTURE(stem);
        Simulation run = *Simulation::load(stem + ".level.json");
        Pilot pilot({1280, 720});
        pilot.settle(run);
        CHECK(allocations_once_warm(600, [&] {
                  const Input input = mashed(run.tick());
                  pilot.control(run, {.stick = {input.move, 0}, .jump = input.jump, .fire = input.fire});
                  pilot.give_time(0.02);
                  while (pilot.step(run)) continue;
              }) == 0);

        apsis_sim* sim = apsis_sim_load((stem + ".level.json").c_str());
        apsis_pilot* flat_pilot = apsis_pilot_new(sim, 1280, 720, 1);
        int tick = 0;
        int failures = 0;
        CHECK(allocations_once_warm(300, [&] {
                  const Input input = mashed(++tick);
                  const apsis_input plain{.move = input.move, .jump = input.jump};
                  const apsis_sized_input sized{
                      .size = sizeof sized, .jump = input.jump, .fire = 1, .move = input.move};
                  apsis_sim_step(sim, &plain);
                  apsis_event event;
                  apsis_event_detail detail{.size = sizeof detail};
                  for (int i = apsis_sim_step_sized(sim, &sized); i > 0; --i)
                      failures -= apsis_sim_event(sim, i - 1, &event) + apsis_sim_event_detail(sim, i - 1, &detail);
                  apsis_pilot_give_time(flat_pilot, 0.02);
                  while (apsis_pilot_step(flat_pilot, sim) == 1) continue;
              }) == 0);
        CHECK(failures == 0);
        apsis_pilot_free(flat_pilot);
        apsis_sim_free(sim);
    }
}

TEST_CASE("nor do power-ups, checkpoints that reset, walkers and questions, after any change to the run") {
    Loaded<Simulation> loaded = Simulation::from_text(busy_level, APSIS_SOURCE_DIR "/busy.level.json");
    REQUIRE_MESSAGE(loaded, loaded.error);
    Simulation run = std::move(*loaded);
    const std::string_view walker = "a walker with a very long name";
    REQUIRE(run.add_walker(walker, "", true));
    REQUIRE(run.take_over_kind("enemy"));
    SUBCASE("as it is") {}
    SUBCASE("a copy") {
        run.step({});
        run = Simulation(run);
    }
    SUBCASE("a restore") {
        run.step({});
        REQUIRE(run.restore(run.save()));
    }
    SUBCASE("a spawn") {
        run.step({});
        REQUIRE(run.spawn("enemy", {-200, -13}));
    }
    SUBCASE("a tuning") {
        run.step({});
        REQUIRE(run.tune(the_player, R"({"run_speed": 200})"));
    }
    std::vector<Overlap> found;
    found.reserve(100);
    int hits = 0;
    const auto tick = [&] {
        run.steer(walker, mashed(run.tick(), 1));
        run.step({.move = 1, .fire = run.tick() % 2 == 0});
        hits += run.cast_ray(run.player().position, {0, 50}) ? 1 : 0;
        hits += run.sweep(Probe::circle(run.player().position, 5), {0, 50}) ? 1 : 0;
        run.find_overlaps(Probe::circle(run.player().position, 500), found, {category::all});
    };
    CHECK(allocations_once_warm(600, tick) == 0);
    CHECK(run.deaths() > 2);
    CHECK(run.tuning_field(the_player, "air_jumps") == FieldItems{1.0});
    CHECK(hits > 1000);

    // The next death goes back to a checkpoint that knows nothing of this order.
    REQUIRE(run.tune(the_player, R"({"run_speed": 280})"));
    CHECK(allocations_once_warm(300, tick) == 0);
}

TEST_CASE("a copy keeps its checkpoint and its tuning while the original uses its spares again") {
    Simulation run = *Simulation::from_text(busy_level, APSIS_SOURCE_DIR "/busy.level.json");
    std::vector<std::pair<Simulation, std::string>> copies;
    for (int tick = 0; tick < 400; ++tick) {
        run.step({.move = 1});
        if (tick % 10 == 0) copies.emplace_back(run, run.save());
    }
    for (const auto& [copy, bytes] : copies) CHECK(copy.save() == bytes);
}

#include <nlohmann/json.hpp>

#include "core/analysis/jump_profile.h"
#include "core/analysis/trace.h"
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/check/check.h"
#include "core/format/level_file.h"
#include "tests/support/levels.h"
#include "tests/support/scratch.h"

using namespace apsis;
using namespace apsis::test;

TEST_CASE("each sample is sound and canonical, and its replay wins it as recorded, with no deaths") {
    int samples = 0;
    const std::string folder = source_path("samples/levels");
    for (const files::Entry& entry : files::list(folder).value_or(std::vector<files::Entry>{})) {
        if (!entry.name.ends_with(".level.json")) continue;
        CAPTURE(entry.name);
        ++samples;
        const LevelFile file = *load_level(paths::join(folder, entry.name));
        CHECK(check_level(file.level).empty());
        CHECK(files::read(file.path) == write_level(file.level));
        const Result<Replay> replay = load_replay(paths::join(folder, paths::stem(entry.name) + ".replay.json"));
        REQUIRE(replay.has_value());
        const RunResult run = run_replay(CompiledLevel(file.level), *replay);
        CHECK(run.state.won);
        CHECK(run.state.deaths == 0);
        CHECK_FALSE(replay->trail.empty());
        CHECK(run.parted_at == std::optional<int>());
        CHECK(replay->level_hash == level_hash(file.level));
    }
    CHECK(samples >= 4);
}

TEST_CASE("a recording reads back the same, and tells where a changed level parts from it") {
    Replay replay;
    for (int tick = 0; tick < 100; ++tick)
        replay.append({.move = 1, .jump = tick > 90, .aim = -45, .gun = Gun::blue, .resync = tick == 50});
    CHECK(replay.inputs.size() == 3);
    const CompiledLevel compiled(flat({spawn_at(), floor_block()}));
    replay = recorded(compiled, replay);
    CHECK(read_replay(write_replay(replay), "r") == replay);
    CHECK_FALSE(run_replay(compiled, replay).parted_at.has_value());
    CHECK(run_replay(CompiledLevel(flat({spawn_at(), floor_block(), block("wall", 200, -99, 220, 0)})), replay)
              .parted_at == 60);
}

TEST_CASE("a faulty replay is refused with its cause, and an unknown control is warned of") {
    const auto read = [](const std::string& input) {
        return read_replay(R"({"format": "apsis-replay", "version": 1, "inputs": [{"ticks": 1}, )" + input + "]}", "r");
    };
    CHECK(has(read(R"({"ticks": 1, "move": 2})").error().message, "input 2: field \"move\": must be from -1 to 1"));
    CHECK(has(read(R"({"ticks": -1})").error().message, "0 or more"));
    CHECK(has(read(R"({"move": 1})").error().message, "no \"ticks\""));
    CHECK(has(read(R"({"ticks": 2000000000})").error().message, "limit"));
    CHECK(has(read(R"({"ticks": 1, "jmp": true})")->warnings.at(0), "Did you mean \"jump\"?"));
}

TEST_CASE("a run's hash follows its inputs, and ticks cut it short or pad it") {
    const CompiledLevel compiled(flat({spawn_at(), floor_block()}));
    const Replay there_and_back{{{10, right}, {10, left}}};
    CHECK(run_replay(compiled, there_and_back).hash.value() == run_replay(compiled, there_and_back).hash.value());
    CHECK(run_replay(compiled, there_and_back).hash.value() !=
          run_replay(compiled, {{{10, left}, {10, right}}}).hash.value());
    CHECK(run_replay(compiled, there_and_back, 5).state.tick == 5);
    CHECK(run_replay(compiled, there_and_back, 50).state.tick == 50);
}

TEST_CASE("a trace line is JSON, whatever the ids") {
    const Run run(flat({spawn_at({0, -22}), floor_block(), {"b\"", Button{}, {0, -3}}, {"d", Door{}, {99, -48}}}),
                  {{5}});
    const nlohmann::json line = nlohmann::json::parse(trace_line(*run.compiled, run.last()));
    CHECK(line.at("player").at("grounded") == true);
    CHECK(line.at("entities").at("b\"").at("pressed") == true);
    CHECK(line.at("entities").at("d").at("position").at(0) == 99);
    CHECK(line.at("events").at(0).at("type") == "pressed");
}

TEST_CASE("the default jump measures 96 px high, 46 ticks long and 184 px far") {
    const JumpProfile profile = measure_jump({}, 1500);
    CHECK_NEAR(profile.top, 96, 1e-6);
    CHECK_NEAR(profile.air_time, 46 * tick_seconds, 1e-9);
    CHECK_NEAR(profile.distance, 184, 0.01);
}

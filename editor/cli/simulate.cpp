#include <fmt/core.h>

#include "core/analysis/trace.h"
#include "core/base/text.h"
#include "editor/cli/commands.h"
#include "editor/cli/inputs.h"

namespace apsis::cli {
namespace {

constexpr int ticks_without_replay = 600;  ///< Ten seconds.

std::string why_stale(const Replay& replay, const CompiledLevel& compiled) {
    if (replay.level_hash != level_hash(compiled.level)) return " The level has changed since.";
    if (replay.simulation != simulation_version) return " It was recorded with another version of the simulation.";
    return "";
}

}  // namespace

Status simulate(const SimulateOptions& options, const Console& console) {
    const Result<Replay> replay = options.replay ? load_replay(*options.replay) : Replay{{{ticks_without_replay}}};
    if (!replay) return console.failure(replay.error());
    const std::string replay_name = options.replay.value_or("");
    for (const std::string& warning : replay->warnings) console.warning(replay_name, warning);
    const Result<std::string> path = level_meant_by(options.level, options.id);
    if (!path) return console.failure(path.error());
    const auto file = load_sound_level(*path, console);
    if (!file) return file.error();

    if (replay->start) console.message(replay_name + ": note: This run starts at its own \"start\", not at the spawn.");
    const CompiledLevel compiled(file->level);
    const RunResult run = run_replay(compiled, *replay, options.ticks, [&](const State& state) {
        if (options.trace) console.result(trace_line(compiled, state));
    });
    console.result(summary_line(compiled, run));
    if (!run.refusal.empty()) console.warning(replay_name, run.refusal);
    if (run.parted_at) {
        console.warning(replay_name, ::fmt::format("The run has parted from its recording by tick {}.{}",
                                                   *run.parted_at, why_stale(*replay, compiled)));
    }
    if (options.expect.empty() || run.state.won) return Status::success;
    console.message(::fmt::format("apsis: {} was not won in {} ticks.", options.level, run.state.tick));
    return Status::no;
}

}  // namespace apsis::cli

#include "core/analysis/run.h"
#include <fmt/core.h>
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/text.h"

namespace apsis {

RunResult run_replay(const CompiledLevel& compiled, const Replay& replay, std::optional<int> ticks,
                     const std::function<void(const State&)>& watch, const std::function<bool()>& should_stop) {
    RunResult run{initial_state(compiled, replay.start)};
    State& state = run.state;
    auto mark = replay.trail.begin();
    const auto observe = [&] {
        add_to_hash(run.hash, state);
        for (; mark != replay.trail.end() && mark->tick <= state.tick; ++mark) {
            const bool astray = mark->tick == state.tick && distance(mark->position, state.player.body.centre) > 1;
            if (astray && !run.parted_at) run.parted_at = state.tick;
        }
        if (watch) watch(state);
    };
    int last = ticks.value_or(replay.ticks());
    const auto play = [&](HeldInput held) {
        for (int i = 0; i < held.ticks && state.tick < last && !state.won; ++i) {
            step(compiled, state, held.input);
            held.input.resync = false;
            if (should_stop && state.tick % 64 == 0 && should_stop()) last = 0;
            observe();
        }
    };
    observe();
    for (const HeldInput& held : replay.inputs) play(held);
    play({last, {}});
    return run;
}

Replay recorded(const CompiledLevel& compiled, Replay replay) {
    constexpr int trail_interval = 10;
    const auto rounded = [](double n) { return std::round(n * 10) / 10; };
    std::vector<TrailPoint> trail;
    run_replay(compiled, replay, std::nullopt, [&](const State& state) {
        const Vec2 at = state.player.body.centre;
        if (state.tick % trail_interval == 0 || state.won)
            trail.push_back({state.tick, {rounded(at.x), rounded(at.y)}});
    });
    replay.simulation = simulation_version;
    replay.level_hash = level_hash(compiled.level);
    replay.trail = std::move(trail);
    return replay;
}

std::string replay_path_of(const std::string& level_path) {
    return paths::join(paths::parent(level_path), paths::stem(level_path) + paths::replay_ending);
}

std::optional<Problem> check_own_replay(const Level& level, const std::string& level_path,
                                        const std::function<bool()>& should_stop) {
    const std::string path = replay_path_of(level_path);
    if (!files::is_file(path)) return std::nullopt;
    const Result<Replay> replay = load_replay(path);
    if (!replay)
        return Problem{
            Severity::warning, "stale_replay", {}, "", "The level's replay cannot be read. " + replay.error().message};
    if (replay->trail.empty() || replay->ticks() > Replay::an_hour) return std::nullopt;
    const RunResult run = run_replay(CompiledLevel(level), *replay, std::nullopt, {}, should_stop);
    if (run.state.won) return std::nullopt;
    const std::string where = run.parted_at ? fmt::format("It parts from its recording by tick {} ({} s).",
                                                          *run.parted_at, number_text(*run.parted_at * tick_seconds, 1))
                                            : "It follows its recording, but reaches no goal.";
    return Problem{Severity::warning,
                   "stale_replay",
                   {},
                   "",
                   fmt::format("The replay {} no longer wins. {}", paths::file_name(path), where)};
}

}  // namespace apsis

#include "core/analysis/run.h"

#include <fmt/core.h>

#include "core/analysis/recording.h"
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/runtime/obey.h"

namespace apsis {
namespace {

/// Gives a replay's inputs tick by tick, and past its end an input with nothing pressed.
class InputCursor {
public:
    explicit InputCursor(const std::vector<HeldInput>& inputs) : inputs_(inputs) {}

    Input next() {
        while (entry_ < inputs_.size() && ticks_given_ >= inputs_[entry_].ticks) {
            ++entry_;
            ticks_given_ = 0;
        }
        if (entry_ == inputs_.size()) return {};
        Input input = inputs_[entry_].input;
        if (ticks_given_ > 0) input.resync = false;  // It acts only on its entry's first tick.
        ++ticks_given_;
        return input;
    }

private:
    const std::vector<HeldInput>& inputs_;
    std::size_t entry_ = 0;
    int ticks_given_ = 0;  ///< Of that entry.
};

Problem stale_replay(std::string message) {
    return {Severity::warning, "stale_replay", {}, "", std::move(message)};
}

}  // namespace

RunResult run_replay(const CompiledLevel& compiled, const Replay& replay, std::optional<int> ticks,
                     const std::function<void(const State&)>& watch, const std::function<bool()>& should_stop) {
    constexpr int ticks_between_asking = 64;  // Asking may read a clock, which costs a good part of a tick.
    RunResult run{initial_state(compiled, replay.start)};
    State& state = run.state;

    auto trail_point = replay.trail.begin();
    const auto observe = [&] {
        add_to_hash(run.hash, state);
        for (; trail_point != replay.trail.end() && trail_point->tick <= state.tick; ++trail_point) {
            if (run.parted_at || trail_point->tick != state.tick) continue;
            const double astray = distance(trail_point->position, state.player.body.centre);
            if (astray > Trail::parting_distance) run.parted_at = state.tick;
        }
        if (watch) watch(state);
    };

    observe();
    InputCursor inputs(replay.inputs);
    const int last_tick = ticks.value_or(replay.ticks());
    while (state.tick < last_tick && !state.won) {
        const Result<> obeyed = obey_those_due(compiled, state, replay.commands);
        if (!obeyed && run.refusal.empty()) run.refusal = obeyed.error().message;
        step(level_in(compiled, state), state, inputs.next());
        observe();
        const bool is_time_to_ask = should_stop && state.tick % ticks_between_asking == 0;
        if (is_time_to_ask && should_stop()) break;
    }
    return run;
}

void add_to_trail(std::vector<TrailPoint>& trail, const State& state) {
    // Enough to tell where a later run parts from this one, and still a small file.
    constexpr int ticks_between_points = 10;
    const auto to_a_tenth = [](double px) { return std::round(px * 10) / 10; };
    if (state.tick % ticks_between_points != 0 && !state.won) return;
    const Vec2 at = state.player.body.centre;
    trail.push_back({state.tick, {to_a_tenth(at.x), to_a_tenth(at.y)}});
}

Replay recorded(const CompiledLevel& compiled, Replay replay) {
    std::vector<TrailPoint> trail;
    run_replay(compiled, replay, std::nullopt, [&](const State& state) { add_to_trail(trail, state); });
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
    if (!replay) return stale_replay("The level's replay cannot be read. " + replay.error().message);
    // Only a recording claims to win. One that was written by hand has no trail.
    if (replay->trail.empty() || replay->ticks() > Replay::an_hour) return std::nullopt;
    const RunResult run = run_replay(CompiledLevel(level), *replay, std::nullopt, {}, should_stop);
    if (run.state.won) return std::nullopt;

    std::string where = "It follows its recording, but reaches no goal.";
    if (run.parted_at) {
        where = fmt::format("It parts from its recording by tick {} ({} s).", *run.parted_at,
                            number_text(*run.parted_at * tick_seconds, 1));
    }
    return stale_replay(fmt::format("The replay {} no longer wins. {}", paths::file_name(path), where));
}

}  // namespace apsis

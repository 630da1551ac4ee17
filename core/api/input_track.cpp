#include "apsis/input_track.h"

#include <algorithm>

#include "core/analysis/replay.h"
#include "core/api/level_source.h"
#include "core/api/parts.h"

namespace apsis {

Loaded<InputTrack> InputTrack::load(const std::string& path) {
    return load_with({}, path);
}

Loaded<InputTrack> InputTrack::load_with(const FileReader& reader, const std::string& path) {
    Result<std::string> text = reader.read ? reader_for(reader)(path) : files::read(path);
    if (!text) return {.error = text.error().message};
    return from_named_text(std::move(*text), path);
}

Loaded<InputTrack> InputTrack::from_text(std::string text) {
    return from_named_text(std::move(text), "replay");
}

Loaded<InputTrack> InputTrack::from_named_text(std::string text, const std::string& name) {
    const Result<Replay> replay = read_replay(std::move(text), name);
    if (!replay) return {.error = replay.error().message};
    InputTrack track;
    track.start_ = replay->start;
    track.commands_ = std::make_shared<const std::vector<TimedCommand>>(replay->commands);
    for (const HeldInput& held : replay->inputs) {
        track.inputs_.push_back(held.input);
        track.ends_.push_back(track.ticks() + held.ticks);
    }
    return {std::move(track)};
}

Input InputTrack::at(int tick) const {
    if (tick < 0 || tick >= ticks()) return {};
    const auto entry = static_cast<std::size_t>(std::ranges::upper_bound(ends_, tick) - ends_.begin());
    const int first_tick = entry == 0 ? 0 : ends_[entry - 1];
    Input input = inputs_[entry];
    if (tick != first_tick) input.resync = false;  // It acts only on its entry's first tick.
    return input;
}

Outcome InputTrack::step(Simulation& simulation) const {
    Simulation::Parts& run = *simulation.parts_;
    std::span<const TimedCommand> due;
    if (commands_ && !run.state.won) due = commands_at(*commands_, run.state.tick);
    if (!due.empty()) {
        State trial = run.state;
        const Result<> tried = obey_those_due(run.level->compiled, trial, due, run.level->reader);
        if (!tried) return {tried.error().message};
    }
    for (const TimedCommand& timed : due) static_cast<void>(run.obey(timed.command));
    simulation.step(at(run.state.tick));
    return {};
}

}  // namespace apsis

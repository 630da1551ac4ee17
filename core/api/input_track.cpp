#include "apsis/input_track.h"
#include "core/analysis/replay.h"

namespace apsis {

Loaded<InputTrack> InputTrack::load(const std::string& path) {
    const Result<Replay> replay = load_replay(path);
    if (!replay) return {.error = replay.error().message};
    InputTrack track;
    track.start_ = replay->start;
    for (const HeldInput& held : replay->inputs) {
        track.inputs_.push_back(held.input);
        track.ends_.push_back(track.ticks() + held.ticks);
    }
    return {std::move(track)};
}

Input InputTrack::at(int tick) const {
    if (tick < 0 || tick >= ticks()) return {};
    const auto end = std::upper_bound(ends_.begin(), ends_.end(), tick);
    Input input = inputs_[static_cast<std::size_t>(end - ends_.begin())];
    input.resync = input.resync && tick == (end == ends_.begin() ? 0 : *(end - 1));
    return input;
}

}  // namespace apsis

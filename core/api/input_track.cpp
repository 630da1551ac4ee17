#include "apsis/input_track.h"

#include <algorithm>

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
    const auto entry = static_cast<std::size_t>(std::ranges::upper_bound(ends_, tick) - ends_.begin());
    const int first_tick = entry == 0 ? 0 : ends_[entry - 1];
    Input input = inputs_[entry];
    if (tick != first_tick) input.resync = false;  // It acts only on its entry's first tick.
    return input;
}

}  // namespace apsis

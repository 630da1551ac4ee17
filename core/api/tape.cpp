#include "core/api/tape.h"

#include "core/analysis/run.h"

namespace apsis {

void Tape::rewind(const CompiledLevel& compiled, const State& start, std::optional<Vec2> from) {
    replay_ = {.start = from, .simulation = simulation_version};
    add_to_trail(replay_.trail, start);
    track_ = {};
    track_.add(compiled, start);
    is_at_start_ = true;
    owes_resync_ = false;
    why_cut_.clear();
}

Outcome Tape::start() {
    if (!is_at_start_) return {"A recording must start before the first step and the first command. Restart first."};
    is_wanted_ = true;
    return {};
}

void Tape::cut(std::string why) {
    why_cut_ = std::move(why);
    is_at_start_ = false;
    replay_ = {};
    track_ = {};
}

void Tape::add(int tick, const GameCommand& command) {
    is_at_start_ = false;
    if (is_running()) replay_.commands.push_back({tick, command});
}

void Tape::add(Input input, const CompiledLevel& compiled, const State& after) {
    is_at_start_ = false;
    if (std::exchange(owes_resync_, false)) input.resync = true;
    if (!is_running()) return;
    replay_.append(input);
    add_to_trail(replay_.trail, after);
    track_.add(compiled, after);
}

Result<Replay> Tape::replay() const {
    if (!is_wanted_) return fail("The run is not being recorded. Call start_recording before its first step.");
    if (!why_cut_.empty()) return fail(why_cut_);
    return replay_;
}

}  // namespace apsis

// The part of a Simulation that saves a run, as bytes or as a replay.

#include "core/analysis/run.h"
#include "core/api/parts.h"
#include "core/runtime/saved_state.h"

namespace apsis {

std::string Simulation::save(std::string_view note) const {
    const LoadedLevel& level = *parts_->level;
    return write_saved_run(level.compiled, level.hash(), parts_->state, parts_->hash, note);
}

Loaded<std::string> Simulation::note_in(std::string_view bytes) {
    Result<std::string> note = read_saved_note(bytes);
    if (!note) return {.error = note.error().message};
    return {std::move(*note)};
}

Outcome Simulation::restore(std::string_view bytes) {
    const LoadedLevel& level = *parts_->level;
    Result<SavedRun> saved = read_saved_run(level.compiled, level.hash(), bytes, parts_->state, level.reader);
    if (!saved) return {saved.error().message};
    parts_->hash = saved->hash;
    parts_->leap_to(std::move(saved->state));
    parts_->tape.cut("The run has been restored from a saved state, so no replay leads to it.");
    return {};
}

Outcome Simulation::start_recording() {
    return parts_->tape.start();
}

Loaded<std::string> Simulation::replay() const {
    Result<Replay> replay = parts_->tape.replay();
    if (!replay) return {.error = replay.error().message};
    replay->level_hash = parts_->level->hash();
    return {write_replay(*replay)};
}

}  // namespace apsis

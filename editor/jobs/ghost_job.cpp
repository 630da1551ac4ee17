#include "editor/jobs/ghost_job.h"

#include <chrono>

#include "core/check/check.h"
#include "core/sim/tick.h"

namespace apsis {
namespace {

/// Whether the trail passes each point that the replay's file holds of the run that it was recorded from.
bool is_on_course(const Trail& trail, const Replay& recorded_as) {
    constexpr double stray_px = 1;
    return std::ranges::all_of(recorded_as.trail, [&](const TrailPoint& point) {
        return point.tick >= 0 && point.tick <= trail.last_tick() &&
               distance(trail.positions[point.tick], point.position) <= stray_px;
    });
}

Recording record(const CompiledLevel& compiled, const Replay& replay, const Worker::Stop& stop) {
    // Without props, a state that is stepped to is exactly the one that was not kept, so few need be.
    const int ticks_between_kept_states = compiled.props.empty() ? 16 : 1;
    constexpr int ticks_between_looks_at_stop = 5 * ticks_per_second;
    Recording run(compiled, replay.start, Recording::usual_bytes, ticks_between_kept_states);
    const int last_tick = replay.ticks();
    while (run.state().tick < last_tick && !run.state().won && !stop)
        run.follow(compiled, replay, run.state().tick + ticks_between_looks_at_stop);
    return run;
}

}  // namespace

Ghost ghost_of(const Level& level, const Replay& replay, const playtest::Attempt* attempt, const Worker::Stop& stop) {
    const auto began = std::chrono::steady_clock::now();
    Ghost ghost{level};
    if (!has_errors(check_level(level))) {
        ghost.compiled = std::make_unique<CompiledLevel>(level);
        ghost.recording = record(*ghost.compiled, replay, stop);
        if (attempt) ghost.rerun = playtest::run_again(*ghost.compiled, *attempt, [&stop] { return stop.load(); });
    }
    ghost.seconds_to_make = std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
    return ghost;
}

void GhostJob::remake(Playback& playback, const Level& level) {
    constexpr double part_of_a_frame = 0.01;
    if (playback.recording() && playback.ghost->seconds_to_make < part_of_a_frame && !job_.busy()) {
        playback.ghost = std::make_shared<Ghost>(ghost_of(level, *playback.replay, playback.attempt.get()));
        return;
    }
    // The one under way is left to finish, or a long drag would show nothing until it ended.
    job_.post(
        [level, replay = playback.replay, attempt = playback.attempt](const auto& deliver, const Worker::Stop& stop) {
            deliver(ghost_of(level, *replay, attempt.get(), stop));
        },
        Earlier::finishes);
}

void GhostJob::follow(Playback& playback, const Level& level) {
    if (playback.replay != asked_replay_) {
        drop();
        asked_replay_ = playback.replay;
        if (playback.ghost) asked_level_ = playback.ghost->level;
    }
    if (std::shared_ptr<Ghost> made = job_.take()) playback.ghost = std::move(made);
    const bool lacks_first_trail = playback.first_trail.positions.empty() && !playback.attempt;
    if (lacks_first_trail && playback.recording() && is_on_course(playback.trail(), *playback.replay))
        playback.first_trail = playback.trail();

    if (asked_level_ != level) remake(playback, level);
    asked_level_ = level;
    playback.awaits_ghost = job_.busy();
}

void GhostJob::drop() {
    if (asked_replay_) job_.cancel();
    asked_replay_.reset();
    asked_level_.reset();
}

}  // namespace apsis

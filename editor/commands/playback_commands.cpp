#include "editor/commands/playback_commands.h"

#include "core/play/play_loop.h"
#include "core/sim/tick.h"

namespace apsis {

Playback playback_of(std::string title, Replay replay) {
    return {std::move(title), std::make_shared<const Replay>(std::move(replay))};
}

void seek(Playback& playback, int tick) {
    playback.playhead = std::clamp(tick, 0, playback.last_tick());
    playback.running = false;
}

void set_running(Playback& playback, bool running) {
    if (running && playback.tick() == playback.last_tick()) playback.playhead = 0;
    playback.running = running;
}

void advance(Playback& playback, double seconds) {
    if (!playback.running) return;
    playback.playhead += playable_seconds(seconds) * playback.speed * ticks_per_second;
    // At the end it usually goes back, so that the level is edited as it starts.
    if (playback.playhead >= playback.last_tick()) seek(playback, playback.stays_at_end ? playback.last_tick() : 0);
}

void pose_ghost(Playback& playback) {
    if (!playback.recording()) return;
    Recording& run = *playback.ghost->recording;
    const CompiledLevel& compiled = *playback.ghost->compiled;
    run.seek(compiled, playback.tick());
    playback.at_playhead = run.state();
    if (playback.blend() > 0) run.seek(compiled, playback.tick() + 1);
}

}  // namespace apsis

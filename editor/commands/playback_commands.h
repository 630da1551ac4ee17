#pragma once

#include "editor/state/playback.h"

namespace apsis {

Playback playback_of(std::string title, Replay replay);

/// Moves the playhead, and stops it there.
void seek(Playback& playback, int tick);
/// From the start, if it is at the end.
void set_running(Playback& playback, bool running);
/// Lets some real time pass.
void advance(Playback& playback, double seconds);

/// Brings the ghost's states to the playhead, to be shown.
void pose_ghost(Playback& playback);

}  // namespace apsis

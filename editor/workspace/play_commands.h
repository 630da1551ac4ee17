#pragma once

#include "editor/workspace/workspace.h"

namespace apsis {

/// Starts at the spawn, or at `from`. A level with errors is refused.
void start_play(Workspace& workspace, std::optional<Vec2> from = std::nullopt);
/// Keeps the run for the Timeline. It also ends one that is held.
void stop_play(Workspace& workspace);

/// Returns to editing, with the run held where it is.
void hold_play(Workspace& workspace);
/// Pauses or resumes; a held run goes on in the level as it now is.
void toggle_pause(Workspace& workspace);
/// Plays on from the Timeline's playhead.
void play_from_playhead(Workspace& workspace);

/// The run that is under way or held, or null.
const Play* live_run(const Workspace& workspace);

/// Moves the run under way, which it pauses, or else the Timeline's playhead.
void seek_to(Workspace& workspace, int tick);
/// The tick that either is at, and its trail; null if there is neither.
int present_tick(const Workspace& workspace);
const Trail* present_trail(const Workspace& workspace);

/// The run under way, or else the last one. Null if there has been none.
const Replay* latest_run(const Workspace& workspace);

/// Records the latest run's inputs against the level as it is now, and says whether they win there.
Result<> save_replay(Workspace& workspace, const std::string& path);
void browse_to_save_replay(Workspace& workspace);
/// Saves it beside the level, which is first saved if it is untitled.
void save_as_own_replay(Workspace& workspace);

/// Shows a replay in the Timeline.
void review_replay(Workspace& workspace, std::string title, Replay replay);
Result<> open_replay(Workspace& workspace, const std::string& path);
void browse_to_open_replay(Workspace& workspace);
/// The file of the level's own replay, or of its sample's; empty if there is none.
std::string own_replay_path(const Workspace& workspace);
void open_own_replay(Workspace& workspace);

}  // namespace apsis

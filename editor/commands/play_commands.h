#pragma once

#include "apsis/moves.h"
#include "editor/state/editor_state.h"

namespace apsis {

PlayOptions play_options(const Preferences& preferences);
/// Which moves' controls are worth naming: in play those that the player has now, and otherwise all that the level
/// gives, by its power-ups too.
MovesView moves_to_name(const EditorState& state);

/// Starts at the spawn, or at `from`. A level with errors is refused.
void start_play(EditorState& state, std::optional<Vec2> from = std::nullopt);

/// Returns to editing, with the run held where it is.
void hold_play(EditorState& state);
/// Pauses or resumes; a held run goes on in the level as it now is.
void toggle_pause(EditorState& state);
/// Hands over the controls at a tick of a replay.
void play_on_from(EditorState& state, const Replay& replay, int tick);
/// Plays on from the Timeline's playhead.
void play_from_playhead(EditorState& state);

/// Moves the run under way, which it pauses, or else the Timeline's playhead.
void seek_to(EditorState& state, int tick);

}  // namespace apsis

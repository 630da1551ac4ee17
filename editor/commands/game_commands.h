#pragma once

#include "editor/state/editor_state.h"

/// Run in game, and keeping the game that it starts up to date.
namespace apsis {

/// Exports the level as its tab has it to a folder of the editor's own, and starts the game on that, in place of any
/// that is running. The game is the project's own command, once the user has approved it, or else apsis-play.
void run_in_game(EditorState& state);

/// Exports the running game's level again if it, or a file that it uses, has changed on the disk. Returns whether it
/// does. It waits while the user is in the middle of something.
bool update_running_game(EditorState& state);

/// Tells the user if it has failed, and stops exporting for it.
void take_end_of_game(EditorState& state, const GameEnd& end);

}  // namespace apsis

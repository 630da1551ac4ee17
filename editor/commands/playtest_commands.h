#pragma once

#include "editor/state/editor_state.h"
#include "editor/state/tested_level.h"

/// What can be done with the shown level's returned attempts.
namespace apsis {

void browse_for_playtests(EditorState& state);

/// Its trail is then drawn on top, and where it parts from its new course is brought into view. A second call with the
/// same one chooses none.
void choose_attempt(EditorState& state, const std::shared_ptr<const playtest::Attempt>& attempt);
/// Each chooses it, and brings its place into view.
void show_note(EditorState& state, const std::shared_ptr<const playtest::Attempt>& attempt, std::size_t note);
void show_hot_spot(EditorState& state, std::size_t index);

/// Plays a listed attempt in the Timeline, from a little before a tick, and brings that stretch into view; for
/// tick 0, all of it.
void watch_attempt(EditorState& state, const std::shared_ptr<const playtest::Attempt>& attempt, int tick);
/// The same for the mishap that is nearest to the hot spot's middle.
void watch_hot_spot(EditorState& state, std::size_t index);

}  // namespace apsis

#pragma once

#include "editor/state/editor_state.h"

/// The time at which the level's animations are shown while it is edited.
namespace apsis {

/// Few animations have more than thirty frames a second.
constexpr double animation_frame_seconds = 1.0 / 30;

/// Whether View > Animate is on and has something to move. It has not while the time slider or a run sets the time.
bool view_animates(const EditorState& state);

void run_animation_clock(EditorState& state, double seconds);
/// Gives the shown level's stage the time slider's moment, or else the clock's.
void set_view_clock(EditorState& state);

}  // namespace apsis

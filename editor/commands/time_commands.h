#pragma once

#include "editor/state/editor_state.h"

/// The time slider. None of these is a step of history.
namespace apsis {

/// Poses the level at a tick, and pauses. A tick past the slider's end lengthens it.
void pose_at(Tab& tab, int tick);
/// The same for a number of ticks from now, within the slider.
void step_pose(Tab& tab, int ticks);

/// Each takes seconds, as a number or a sum. An empty span is the level's own again.
Result<> type_moment(Tab& tab, std::string_view text);
Result<> type_span(Tab& tab, std::string_view text);

/// Lets time pass on a slider that is running. At its end it starts again.
void run_time_slider(Tab& tab, double seconds);

/// Puts the level back at rest once there is no slider to say that it is posed.
void follow_time_slider(EditorState& state);

}  // namespace apsis

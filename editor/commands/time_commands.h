#pragma once

#include "editor/state/editor_state.h"

/// The time slider. None of these is a step of history.
namespace apsis {

/// Poses the level at a tick, and pauses. A tick past the slider's end lengthens it.
void pose_at(Tab& tab, int tick);
/// The same for a number of ticks from now, within the slider.
void step_pose(Tab& tab, int ticks);

/// The ticks in a number of seconds, or a sum of them, that the slider could reach.
Result<int> typed_ticks(std::string_view text);
/// Each takes seconds, as a number or a sum. An empty span is the level's own again.
Result<> type_moment(Tab& tab, std::string_view text);
Result<> type_span(Tab& tab, std::string_view text);

/// Lets time pass on a slider that is running. At its end it starts again.
void run_time_slider(Tab& tab, double seconds);

/// While a moment of a run is shown, poses the level to match, so that what is carried is picked where it is seen. Puts
/// the level back at rest after that, and once there is no slider to say that it is posed.
void follow_time_slider(EditorState& state);

}  // namespace apsis

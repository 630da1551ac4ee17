#pragma once

#include "editor/state/editor_state.h"
#include "editor/view/playtest_marks.h"
#include "editor/view/run_view.h"

/// How returned playtests show in the level that is being edited. All lies on what carried the player.
namespace apsis {

/// Adds the listed attempts' trails and heat map.
PlaytestMarks draw_playtests(Scene& scene, const EditorState& state, double pixel, const ShownFrames& frames);

/// Adds the chosen attempt and hot spot, and the true trail of an attempt that is in the Timeline.
void draw_chosen_playtest(Scene& scene, const EditorState& state, double pixel, const ShownFrames& frames);

}  // namespace apsis

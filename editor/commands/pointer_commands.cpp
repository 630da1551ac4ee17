#include "editor/commands/pointer_commands.h"

#include "core/scene/play_overlays.h"
#include "editor/commands/play_commands.h"
#include "editor/commands/solver_commands.h"
#include "editor/commands/workshop_commands.h"

namespace apsis {
namespace {

void press_with_tool(EditorState& state, const Pointer& pointer) {
    state.screen.selected_keys.clear();
    state.toolbox.canvas.press(state.editing(), pointer);
}

/// A click in a paused level edits it, unless the click could be meant as a shot.
void press_in_play(EditorState& state, const Pointer& pointer) {
    const Play& run = *state.play();
    if (!run.paused || can_shoot(run.compiled())) return;
    // The editor's view is never turned, so after one that was, the pointer is over something else.
    const bool view_stays = run.camera.turn == Vec2{1, 0};
    hold_play(state);
    if (view_stays) press_with_tool(state, pointer);
}

}  // namespace

void press_in_view(EditorState& state, const Pointer& pointer) {
    if (state.play()) return press_in_play(state, pointer);
    if (state.asks_place()) return ask_about(state, pointer.at);
    if (state.workshop() && state.workshop()->picks_background) return pick_background(state, pointer.at);
    press_with_tool(state, pointer);
}

void move_in_view(EditorState& state, const Pointer& pointer) {
    if (!state.play()) state.toolbox.canvas.move(state.editing(), pointer);
}

void release_in_view(EditorState& state, const Pointer& pointer) {
    if (!state.play()) state.toolbox.canvas.release(state.editing(), pointer);
}

void right_click_in_view(EditorState& state, const Pointer& pointer) {
    if (state.play()) return;
    state.screen.selected_keys.clear();
    state.screen.wants_context_menu = state.toolbox.canvas.right_click(state.editing(), pointer);
}

}  // namespace apsis

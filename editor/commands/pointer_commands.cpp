#include "editor/commands/pointer_commands.h"

#include "core/scene/play_overlays.h"
#include "editor/commands/instance_commands.h"
#include "editor/commands/notices.h"
#include "editor/commands/parent_commands.h"
#include "editor/commands/play_commands.h"
#include "editor/commands/solver_commands.h"
#include "editor/commands/workshop_commands.h"
#include "editor/tools/picking.h"

namespace apsis {
namespace {

/// The first click has selected it.
bool is_double_click_on_instance(EditorState& state, const Pointer& pointer) {
    const Entity* selected = state.document().selected();
    const bool is_selecting = state.toolbox.canvas.tool().id == "select" && !pointer.alt && !pointer.shift;
    if (pointer.clicks != 2 || !is_selecting || !selected || !selected->is<Instance>()) return false;
    const std::vector<EntityKey> under = entities_at(state.editing(), pointer);
    return !under.empty() && under.front() == selected->key();
}

void press_with_tool(EditorState& state, const Pointer& pointer) {
    state.screen.selected_keys.clear();
    if (is_double_click_on_instance(state, pointer)) return edit_prefab_of(state, state.document().selected()->key());
    run_telling_of_parents(state, [&](EditorState& now) {
        std::string refusal = now.toolbox.canvas.press(now.editing(), pointer);
        if (!refusal.empty()) warn(now.notice, std::move(refusal));
    });
}

/// A click in a paused level edits it, unless the click could be meant as a shot.
void press_in_play(EditorState& state, const Pointer& pointer) {
    const Play& run = *state.play();
    if (!run.paused || can_shoot(run.compiled(), run.state())) return;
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
    if (state.play()) return;
    run_telling_of_parents(state, [&](EditorState& now) { now.toolbox.canvas.release(now.editing(), pointer); });
}

void right_click_in_view(EditorState& state, const Pointer& pointer) {
    if (state.play()) return;
    state.screen.selected_keys.clear();
    state.screen.wants_context_menu = state.toolbox.canvas.right_click(state.editing(), pointer);
}

}  // namespace apsis

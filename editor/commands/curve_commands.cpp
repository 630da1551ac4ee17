#include "editor/commands/curve_commands.h"

#include "editor/commands/edit_commands.h"
#include "editor/commands/mode_commands.h"
#include "editor/commands/notices.h"

namespace apsis {

void add_curve_key(EditorState& state, double time) {
    cancel_gesture(state);
    std::optional<std::size_t> added;
    edit_settings(state.editing(), "jump curve",
                  [&](Settings& settings) { added = insert_key(settings.player.jump.keys, time); });
    state.screen.selected_keys = added ? KeySet{*added} : KeySet{};
    if (!added)
        warn(state.notice, "A key goes on the rise, clear of the others. After the last key, gravity takes over.");
}

void begin_curve_drag(EditorState& state, KeySet selected) {
    cancel_gesture(state);
    state.screen.selected_keys = std::move(selected);
    state.document().preview(state.document().draft());
}

void drag_curve(EditorState& state, const CurveDrag& drag) {
    const KeySet& selected = state.screen.selected_keys;
    Edit edit = state.document().draft();
    state.editing().retune(edit.level, [&](Settings& settings) {
        Jump& jump = settings.player.jump;
        if (drag.side) {
            aim_tangent(jump.keys, drag.key, *drag.side, drag.to, drag.breaks_tangent);
        } else if (selected.size() > 1) {
            move_keys(jump.keys, selected, drag.to - drag.from);
        } else {
            drag_key(jump, drag.key, drag.to);
        }
    });
    state.document().preview(std::move(edit));
}

}  // namespace apsis

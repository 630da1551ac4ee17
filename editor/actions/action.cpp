#include "editor/actions/action.h"

#include "editor/commands/mode_commands.h"

namespace apsis {

bool overlap(Action::When a, Action::When b) {
    return (static_cast<unsigned>(a) & static_cast<unsigned>(b)) != 0;
}

bool fits_mode(const EditorState& state, const Action& action) {
    if (state.play()) return overlap(action.when, Action::When::play);
    return overlap(action.when, state.workshop() ? Action::When::workshop : Action::When::edit);
}

bool is_available(const EditorState& state, const Action& action) {
    return fits_mode(state, action) && (!action.enabled || action.enabled(state));
}

void perform(EditorState& state, const Action& action) {
    if (!is_available(state, action)) return;
    if (!action.spares_gesture) cancel_gesture(state);
    // A gesture may have been all that made it available.
    if (is_available(state, action)) action.run(state);
}

Command performing(const Action& action) {
    return [&action](EditorState& state) { perform(state, action); };
}

}  // namespace apsis

#include "editor/actions/action_groups.h"

namespace apsis {

bool has_selection(const EditorState& state) {
    return !state.document().selection().empty();
}

Action sparing(Action action) {
    action.spares_gesture = true;
    return action;
}

Action repeating(Action action) {
    action.repeats = true;
    return action;
}

Action preference(Action action, bool Preferences::*flag) {
    action.run = [flag](EditorState& state) { state.preferences.*flag = !(state.preferences.*flag); };
    action.checked = [flag](const EditorState& state) { return state.preferences.*flag; };
    return sparing(std::move(action));
}

}  // namespace apsis

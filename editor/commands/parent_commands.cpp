#include "editor/commands/parent_commands.h"

#include "editor/commands/edit_commands.h"
#include "editor/commands/notices.h"
#include "editor/document/parent_edits.h"
#include "editor/tools/parent_gesture.h"

namespace apsis {
namespace {

void tell_of_parents(EditorState& state, const Level& before, const Selection& children) {
    const std::string news = news_of_parents(before, state.document().committed(), children);
    if (!news.empty()) tell(state.notice, news + ".");
}

}  // namespace

void choose_parent(EditorState& state) {
    state.toolbox.canvas.begin(start_choosing_parent());
}

void move_to_parent(EditorState& state, const Selection& children, const std::string& parent) {
    const Level before = state.document().committed();
    if (parent.empty()) {
        edit_as_seen(state.document(), "Release from parent",
                     [&](Edit& edit) { release_from_parents(edit.level, children); });
    } else {
        edit_as_seen(state.document(), "Change parent",
                     [&](Edit& edit) { warn_if_failed(state.notice, make_children(edit.level, children, parent)); });
    }
    tell_of_parents(state, before, children);
}

void set_parent_field(EditorState& state, const Selection& children, const std::string& parent) {
    edit_as_seen(state.document(), "Change parent",
                 [&](Edit& edit) { warn_if_failed(state.notice, change_parent(edit.level, children, parent)); });
}

void run_telling_of_parents(EditorState& state, const Command& command) {
    const std::string identity = state.document().identity();
    const Level before = state.document().committed();
    const int version = state.document().version();
    command(state);
    if (state.document().identity() == identity && state.document().version() != version)
        tell_of_parents(state, before, state.document().selection());
}

}  // namespace apsis

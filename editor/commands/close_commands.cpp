#include "editor/commands/close_commands.h"

#include "core/base/text.h"
#include "editor/commands/prompt_commands.h"
#include "editor/commands/save_commands.h"
#include "editor/commands/tab_commands.h"

namespace apsis {
namespace {

void once_tab_is_safe(EditorState& state, std::size_t index, const Command& go_on) {
    if (!state.tabs.all[index]->document.unsaved()) return go_on(state);
    switch_to_tab(state, index);
    state.notice = {};
    ask(state.dialogs, {"Save the changes to " + in_quotes(state.document().title()) + "?",
                        "They are lost if you don't.",
                        {{"Don't save", Answer::Role::other, go_on},
                         {"Cancel", Answer::Role::cancel},
                         {"Save", Answer::Role::main, [go_on](EditorState& later) { save(later, go_on); }}}});
}

/// Nothing is dropped until every tab has been answered for, so Cancel leaves them all.
void quit_from(EditorState& state, std::size_t index) {
    if (index < state.tabs.all.size())
        return once_tab_is_safe(state, index, [index](EditorState& later) { quit_from(later, index + 1); });
    for (const auto& tab : state.tabs.all) remember_view(state.preferences, *tab, state.screen.scale);
    state.finished = true;
}

}  // namespace

void close_tab(EditorState& state, std::size_t index) {
    once_tab_is_safe(state, index, [index](EditorState& later) { remove_tab(later, index); });
}

void quit(EditorState& state) {
    state.dialogs.prompts.clear();
    quit_from(state, 0);
}

}  // namespace apsis

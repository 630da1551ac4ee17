#include "editor/commands/close_commands.h"

#include "core/base/text.h"
#include "editor/commands/prompt_commands.h"
#include "editor/commands/recent_tabs.h"
#include "editor/commands/save_commands.h"
#include "editor/commands/shared_file_commands.h"
#include "editor/commands/tab_commands.h"
#include "editor/commands/tab_files.h"

namespace apsis {
namespace {

/// Asks about the tab's own unsaved work, and that in `others`.
void once_tab_is_safe(EditorState& state, std::size_t index, const Names& others, const Command& go_on) {
    const Document& document = state.tabs.all[index]->document;
    if (!document.unsaved() && others.empty()) return go_on(state);
    switch_to_tab(state, index);
    state.notice = {};
    const std::string name = document.unsaved() ? in_quotes(document.title()) : file_names(others);
    const bool has_both = document.unsaved() && !others.empty();
    const Command save_first = [others, go_on](EditorState& later) { save_with(later, others, go_on); };
    ask(state.dialogs, {"Save the changes to " + name + "?",
                        has_both ? "They are lost if you don't, with those to " + file_names(others) + "."
                                 : "They are lost if you don't.",
                        {{"Don't save", Answer::Role::other, go_on},
                         {"Cancel", Answer::Role::cancel},
                         {"Save", Answer::Role::main, save_first}}});
}

/// The shared documents that the tab is the first to answer for. Those of earlier tabs have been asked about.
Names files_first_in(const Tabs& tabs, std::size_t index) {
    Names found = tabs.all[index]->unsaved_files;
    std::erase_if(found, [&](const std::string& path) { return tabs.find(path).has_value(); });
    for (std::size_t earlier = 0; earlier < index; ++earlier) {
        for (const std::string& path : tabs.all[earlier]->unsaved_files) std::erase(found, path);
    }
    return found;
}

/// Nothing is dropped until every tab has been answered for, so Cancel leaves them all.
void quit_from(EditorState& state, std::size_t index) {
    keep_documents_in_step(state);
    if (index < state.tabs.all.size()) {
        return once_tab_is_safe(state, index, files_first_in(state.tabs, index),
                                [index](EditorState& later) { quit_from(later, index + 1); });
    }
    for (const auto& tab : state.tabs.all) remember_view(state.preferences, *tab, state.screen.scale);
    remember_project_tabs(state);
    state.finished = true;
}

}  // namespace

void close_tab(EditorState& state, std::size_t index) {
    keep_documents_in_step(state);
    const Names left = files_left_by(state.tabs, index);
    once_tab_is_safe(state, index, left, [index, left](EditorState& later) {
        remove_tab(later, index);
        for (const std::string& path : left) {
            const SharedDocument* document = later.shared.find(path);
            if (document && document->unsaved()) later.shared.drop(path);
        }
    });
}

void quit(EditorState& state) {
    state.dialogs.prompts.clear();
    quit_from(state, 0);
}

}  // namespace apsis

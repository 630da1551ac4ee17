#include "editor/workspace/tab_commands.h"
#include "core/base/text.h"
#include "editor/document/edits.h"
#include "editor/workspace/clip_commands.h"
#include "editor/workspace/errands.h"
#include "editor/workspace/file_commands.h"
#include "editor/workspace/play_commands.h"
#include "editor/workspace/workshop.h"

namespace apsis {
namespace {

void remember_view(Workspace& workspace, const Tab& tab) {
    const Names& recent = workspace.preferences.recent_files;
    if (tab.wants_framing || std::ranges::find(recent, tab.document.path()) == recent.end()) return;
    workspace.preferences.views[tab.document.path()] = {tidy(tab.camera.centre), tab.camera.zoom / workspace.ui_scale,
                                                        tab.layers};
}

void forget_tab(Workspace& workspace, const Tab& tab) {
    remember_view(workspace, tab);
    if (workspace.recovery) workspace.recovery->drop(tab.document);
}

void remove_tab(Workspace& workspace, std::size_t index) {
    if (workspace.tabs.size() == 1) {
        workspace.tab().is_stand_in = false;
        new_file(workspace);
        workspace.tab().is_stand_in = true;
        workspace.overlay = Overlay::welcome;
    } else if (index == workspace.active_tab) {
        switch_to_tab(workspace, index + 1 < workspace.tabs.size() ? index + 1 : index - 1);
    }
    forget_tab(workspace, *workspace.tabs[index]);
    workspace.tabs.erase(workspace.tabs.begin() + static_cast<std::ptrdiff_t>(index));
    if (workspace.active_tab > index) --workspace.active_tab;
}

void once_tab_is_safe(Workspace& workspace, std::size_t index, const Then& then) {
    if (!workspace.tabs[index]->document.unsaved()) return then(workspace);
    switch_to_tab(workspace, index);
    workspace.notice = {};
    workspace.prompts.emplace_back(Question{"Save the changes to " + in_quotes(workspace.document().title()) + "?",
                                            "They are lost if you don't.",
                                            {{"Don't save", Answer::Role::other, then},
                                             {"Cancel", Answer::Role::cancel},
                                             {"Save", Answer::Role::main, [then](Workspace& w) { save(w, then); }}}});
}

/// Nothing is dropped until every tab has been answered for, so Cancel leaves them all.
void quit_from(Workspace& workspace, std::size_t index) {
    if (index < workspace.tabs.size())
        return once_tab_is_safe(workspace, index, [index](Workspace& w) { quit_from(w, index + 1); });
    for (const auto& tab : workspace.tabs) forget_tab(workspace, *tab);
    workspace.keep_preferences();
    workspace.finished = true;
}

}  // namespace

void return_to_editing(Workspace& workspace) {
    if (workspace.play) stop_play(workspace);
    close_workshop(workspace);
    workspace.canvas.cancel(workspace.editing());
    workspace.selected_keys.clear();
    workspace.renaming.reset();
    if (workspace.recovery) workspace.recovery->follow(workspace.document());
}

void open_tab(Workspace& workspace, Document document) {
    return_to_editing(workspace);
    workspace.canvas.choose(workspace.editing(), find_tool("select"));
    auto tab = std::make_unique<Tab>(Tab{.document = std::move(document), .camera = workspace.camera()});
    if (const auto seen = workspace.preferences.views.find(tab->document.path());
        seen != workspace.preferences.views.end()) {
        tab->camera.centre = seen->second.centre;
        tab->camera.zoom = seen->second.zoom * workspace.ui_scale;
        tab->layers = seen->second.layers;
        tab->wants_framing = false;
    }
    std::erase_if(workspace.tabs, [](const auto& old) { return old->is_stand_in && old->document.version() == 0; });
    workspace.tabs.push_back(std::move(tab));
    workspace.active_tab = workspace.tabs.size() - 1;
    workspace.overlay = Overlay::none;
    list_prefabs(workspace);
    if (has_errors(workspace.problems())) workspace.bottom_panel = BottomPanel::problems;
}

void switch_to_tab(Workspace& workspace, std::size_t index) {
    if (index == workspace.active_tab || index >= workspace.tabs.size()) return;
    return_to_editing(workspace);
    workspace.active_tab = index;
    workspace.document().follow_shared_files();
    workspace.doubt_files();
    list_prefabs(workspace);
}

void move_tab(Workspace& workspace, std::size_t from, std::size_t to) {
    const Tab* active = &workspace.tab();
    move_within(workspace.tabs, from, to);
    workspace.active_tab = std::ranges::find_if(workspace.tabs, [&](const auto& tab) { return tab.get() == active; }) -
                           workspace.tabs.begin();
}

void close_tab(Workspace& workspace, std::size_t index) {
    once_tab_is_safe(workspace, index, [index](Workspace& w) { remove_tab(w, index); });
}

void quit(Workspace& workspace) {
    if (!end_errand(workspace) || workspace.finished) return;
    workspace.prompts.clear();
    quit_from(workspace, 0);
}

std::optional<std::size_t> tab_of(const Workspace& workspace, const std::string& path) {
    for (std::size_t i = 0; i < workspace.tabs.size() && !path.empty(); ++i) {
        if (workspace.tabs[i]->document.path() == path) return i;
    }
    return std::nullopt;
}

Result<Level> level_at(const Workspace& workspace, const std::string& path) {
    const std::optional<std::size_t> tab = tab_of(workspace, path);
    return tab ? workspace.tabs[*tab]->document.committed() : workspace.cache.level(path);
}

}  // namespace apsis

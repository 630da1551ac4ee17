#include "editor/commands/tab_commands.h"

#include "editor/commands/cache_commands.h"
#include "editor/commands/check_commands.h"
#include "editor/commands/mode_commands.h"
#include "editor/commands/prefab_commands.h"
#include "editor/commands/recent_tabs.h"
#include "editor/commands/shared_file_commands.h"
#include "editor/commands/templates.h"
#include "editor/document/edits.h"
#include "editor/document/handover.h"

namespace apsis {
namespace {

/// Its file gets another document, which keeps the steps that were made together with other files'.
void hand_over(SharedDocuments& shared, const Document& closing) {
    shared.drop(closing.path());
    const auto is_joint = [](const StepMark& mark) { return mark.documents > 1; };
    if (std::ranges::any_of(closing.history().steps(), is_joint))
        shared.all.insert_or_assign(closing.path(), as_closed_document(closing));
}

}  // namespace

void open_tab(EditorState& state, Document document) {
    return_to_editing(state);
    choose_tool(state, "select");
    // The tab is now the file's one document, and levels that mirrored another must read it afresh.
    state.shared.drop(document.path());
    auto tab = std::make_unique<Tab>(Tab{.document = std::move(document), .camera = state.tab().camera});
    const auto seen = state.preferences.views.find(tab->document.path());
    if (seen != state.preferences.views.end()) take_view(*tab, seen->second, state.screen.scale);
    Tabs& tabs = state.tabs;
    std::erase_if(tabs.all, [](const auto& old) { return old->is_stand_in && old->document.version() == 0; });
    tabs.all.push_back(std::move(tab));
    tabs.shown = tabs.all.size() - 1;
    state.dialogs.overlay = Overlay::none;
    keep_documents_in_step(state);
    list_prefabs(state);
    const Problems& problems = check_document(state.document(), state.files);
    if (has_errors(problems)) state.screen.bottom_panel = BottomPanel::problems;
}

void new_file(EditorState& state) {
    // The floor starts near the view's left edge, and lies low, which leaves room to build above it and beyond.
    constexpr double left_margin = 48;
    constexpr double floor_below_middle = 0.2;
    open_tab(state, Document({level_from(all_templates().front(), state.toolbox.options, state.project)}));
    Tab& tab = state.tab();
    const Vec2 seen = tab.camera.size / state.screen.scale;
    tab.wants_framing = false;
    tab.camera.zoom = state.screen.scale;
    tab.camera.centre = {seen.x / 2 - left_margin, -floor_below_middle * seen.y};
}

void switch_to_tab(EditorState& state, std::size_t index) {
    if (index == state.tabs.shown || index >= state.tabs.all.size()) return;
    return_to_editing(state);
    state.tabs.shown = index;
    keep_documents_in_step(state);
    doubt_files(state.tab(), state.files);
    look_beside(state.tab());
    list_prefabs(state);
}

void move_tab(Tabs& tabs, std::size_t from, std::size_t to) {
    const Tab* shown = tabs.all[tabs.shown].get();
    move_within(tabs.all, from, to);
    tabs.shown = std::ranges::find(tabs.all, shown, &std::unique_ptr<Tab>::get) - tabs.all.begin();
}

void remember_view(Preferences& preferences, const Tab& tab, double scale) {
    const Names& recent = preferences.recent_files;
    const std::optional<LevelView> view = view_of(tab, scale);
    if (view && std::ranges::count(recent, tab.document.path()) > 0) preferences.views[tab.document.path()] = *view;
}

void remove_tab(EditorState& state, std::size_t index) {
    Tabs& tabs = state.tabs;
    if (tabs.all.size() == 1) {
        state.tab().is_stand_in = false;
        new_file(state);
        state.tab().is_stand_in = true;
        state.dialogs.overlay = Overlay::welcome;
    } else if (index == tabs.shown) {
        switch_to_tab(state, index + 1 < tabs.all.size() ? index + 1 : index - 1);
    }
    remember_view(state.preferences, *tabs.all[index], state.screen.scale);
    const Document& closing = tabs.all[index]->document;
    if (!closing.path().empty()) hand_over(state.shared, closing);
    tabs.all.erase(tabs.all.begin() + static_cast<std::ptrdiff_t>(index));
    if (tabs.shown > index) --tabs.shown;
}

}  // namespace apsis

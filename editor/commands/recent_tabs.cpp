#include "editor/commands/recent_tabs.h"

#include "editor/document/edits.h"

namespace apsis {

std::optional<LevelView> view_of(const Tab& tab, double scale) {
    if (tab.wants_framing) return std::nullopt;
    return LevelView{tidy(tab.camera.centre), tab.camera.zoom / scale, tab.layers};
}

void take_view(Tab& tab, const LevelView& view, double scale) {
    tab.camera.centre = view.centre;
    tab.camera.zoom = view.zoom * scale;
    tab.layers = view.layers;
    tab.wants_framing = false;
}

bool is_in_project(const Tab& tab, const OpenProject& project) {
    return paths::is_within(tab.document.path(), project.file.folder);
}

void remember_project_tabs(EditorState& state) {
    if (!state.project) return;
    RecentProject& recent = state.preferences.add_recent_project(state.project->path());
    recent.tabs.clear();
    for (const auto& tab : state.tabs.all) {
        if (is_in_project(*tab, *state.project))
            recent.tabs.push_back({tab->document.path(), view_of(*tab, state.screen.scale)});
    }
    if (is_in_project(state.tab(), *state.project)) recent.shown = state.document().path();
}

}  // namespace apsis

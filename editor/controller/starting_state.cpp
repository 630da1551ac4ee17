#include "editor/controller/starting_state.h"

#include "core/base/paths.h"
#include "core/format/shared_files.h"
#include "core/project/new_project.h"
#include "editor/commands/cache_commands.h"
#include "editor/commands/notices.h"
#include "editor/commands/prefab_commands.h"
#include "editor/commands/starter_files.h"
#include "editor/commands/templates.h"
#include "editor/commands/world_commands.h"
#include "editor/controller/preferences_file.h"

namespace apsis {

std::string preferences_path(const Folders& folders) {
    return paths::join(folders.config, "preferences.json");
}

EditorState starting_state(Folders folders) {
    EditorState state{.folders = std::move(folders)};
    if (!state.folders.config.empty()) {
        const Result<Preferences> loaded = load_preferences(preferences_path(state.folders));
        if (!loaded) warn(state.notice, "Starting with the default preferences. " + loaded.error().message);
        state.preferences = loaded.value_or(Preferences{});
    }
    const Result<Sprites> starter = load_sprites(paths::join(state.folders.data, starter_sprites_file));
    if (!starter) warn(state.notice, "The starter sprites are missing. " + starter.error().message);
    state.toolbox.options.starter = starter.value_or(Sprites{});
    state.toolbox.options.sprite = "flat";
    state.tabs.all.push_back(std::make_unique<Tab>(
        Tab{.document = Document({level_from(all_templates().front(), state.toolbox.options)}), .is_stand_in = true}));

    if (files::is_file(state.preferences.world)) {
        Result<OpenWorld> world = watch_world(state.preferences.world);
        if (world) state.world = std::move(*world);
    }
    state.files.samples = sample_levels(state.folders);
    state.files.looks = starter_looks(state.folders);
    list_prefabs(state);
    return state;
}

}  // namespace apsis

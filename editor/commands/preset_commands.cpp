#include "editor/commands/preset_commands.h"

#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/format/shared_files.h"
#include "editor/commands/cache_commands.h"
#include "editor/commands/edit_commands.h"
#include "editor/commands/notices.h"
#include "editor/commands/prompt_commands.h"

namespace apsis {
namespace {

std::string presets_folder(const Folders& folders) {
    return paths::join(folders.config, "presets");
}

std::string preset_path(const Folders& folders, const std::string& name) {
    return paths::join(presets_folder(folders), name + paths::player_ending);
}

void write_preset(EditorState& state, const std::string& name) {
    const std::string text = write_player_file(with_feel_of({}, state.document().committed().settings().player));
    const Result<> saved = files::make_private_folder(presets_folder(state.folders)).and_then([&] {
        return files::write(preset_path(state.folders, name), text);
    });
    if (!saved) return warn(state.notice, saved.error().message);
    tell(state.notice, "Saved the preset " + in_quotes(name));
    list_own_presets(state);
}

}  // namespace

void list_own_presets(EditorState& state) {
    std::vector<JumpPreset>& presets = state.toolbox.own_presets;
    presets.clear();
    if (state.folders.config.empty()) return;
    for (const std::string& path : files_ending(presets_folder(state.folders), paths::player_ending)) {
        const Result<Player> tuning = load_player(path);
        if (tuning) presets.push_back({paths::stem(path), "", *tuning});
    }
}

void apply_preset(EditorState& state, const JumpPreset& preset) {
    edit_settings(state.editing(), "preset",
                  [&](Settings& settings) { settings.player = with_feel_of(settings.player, preset.tuning); });
    state.screen.selected_keys.clear();
}

void save_preset(EditorState& state, const std::string& name) {
    if (name.empty() || name.starts_with('.') || name.find_first_of("/\\") != std::string::npos)
        return warn(state.notice, "A preset's name cannot be empty, start with a point, or hold a slash.");
    if (state.folders.config.empty()) return warn(state.notice, "There is no home folder to keep presets in.");
    if (!files::exists(preset_path(state.folders, name))) return write_preset(state, name);
    const Command replace = [name](EditorState& later) { write_preset(later, name); };
    ask(state.dialogs, {"Replace the preset " + in_quotes(name) + "?",
                        "You have one of that name.",
                        {{"Cancel", Answer::Role::cancel}, {"Replace", Answer::Role::main, replace}}});
}

void remove_preset(EditorState& state, const std::string& name) {
    const Command remove = [name](EditorState& later) {
        files::remove(preset_path(later.folders, name));
        list_own_presets(later);
    };
    ask(state.dialogs, {"Delete the preset " + in_quotes(name) + "?",
                        "Levels that were given it keep their tuning.",
                        {{"Cancel", Answer::Role::cancel}, {"Delete", Answer::Role::main, remove}}});
}

}  // namespace apsis

#include "editor/commands/outside_changes.h"

#include "core/base/paths.h"
#include "editor/commands/cache_commands.h"
#include "editor/commands/check_commands.h"
#include "editor/commands/notices.h"
#include "editor/commands/prefab_commands.h"
#include "editor/commands/prompt_commands.h"
#include "editor/commands/workshop_commands.h"
#include "editor/commands/world_commands.h"

namespace apsis {
namespace {

void say_reloaded(Notice& notice, const std::string& path) {
    tell(notice, "Reloaded " + paths::file_name(path) + ", which changed on disk");
}

Result<Command> read_again(const std::string& path) {
    const Result<LevelFile> read = load_level(path);
    if (!read) return fail(read.error());
    return [file = *read](EditorState& state) {
        state.document().reload(file);
        say_reloaded(state.notice, file.path);
    };
}

void reload_level(EditorState& state) {
    const std::string path = state.document().path();
    const OnFailure failed = [](EditorState& later, const Error& error) {
        warn(later.notice,
             "The file changed on disk, but cannot be read, so this is still the version before. " + error.message);
    };
    state.effects.emplace_back(Task{
        .doing = "Reloading " + paths::file_name(path), .work = [path] { return read_again(path); }, .failed = failed});
}

// Each of these returns whether it found a change.

bool look_at_cached_files(EditorState& state) {
    const bool has_changed = forget_changed_files(state.files);
    if (has_changed) doubt_files(state.tab(), state.files);
    return has_changed;
}

bool look_at_prefabs(EditorState& state) {
    const Names before = state.toolbox.prefabs;
    list_prefabs(state);
    return state.toolbox.prefabs != before;
}

bool look_at_world(EditorState& state) {
    if (!state.world) return false;
    return reload_world_if_changed(*state.world, state.notice);
}

bool look_at_workshop(EditorState& state) {
    const WorkshopMode* workshop = state.workshop();
    if (!workshop || workshop->picture_stamp == files::stamp(workshop->picture_path)) return false;
    read_workshop_picture(*state.workshop(), workshop->picture_path);
    return true;
}

bool look_at_shared_files(EditorState& state) {
    const int version = state.document().version();
    const Names followed = state.document().follow_shared_files();
    if (state.document().version() == version) return false;
    if (!followed.empty()) say_reloaded(state.notice, followed.front());
    return true;
}

bool look_at_level(EditorState& state) {
    Document& document = state.document();
    const bool has_changed = document.notice_outside_change();
    if (!has_changed) return false;
    const FileWatch& file = document.storage().file();
    const std::string name = paths::file_name(document.path());
    if (file.is_missing()) {
        warn(state.notice, name + " is no longer on disk. Save to write it again.");
    } else if (file.differs() && !document.edited()) {
        reload_level(state);
    } else if (file.differs()) {
        ask(state.dialogs, {name + " has changed on disk",
                            "It also has unsaved changes here. If you reload, Undo brings yours back.",
                            {{"Keep mine", Answer::Role::cancel}, {"Reload", Answer::Role::other, reload_level}}});
    }
    return true;
}

}  // namespace

bool look_outside(EditorState& state) {
    // A level must not change under a gesture, a run or a question.
    if (state.play() || state.in_gesture() || !state.dialogs.prompts.empty()) return false;
    bool has_news = look_beside(state.tab());
    for (const auto look : {look_at_cached_files, look_at_prefabs, look_at_world, look_at_workshop,
                            look_at_shared_files, look_at_level}) {
        const bool found_change = look(state);
        has_news = has_news || found_change;
    }
    return has_news;
}

}  // namespace apsis

#include "editor/commands/outside_changes.h"

#include "core/base/paths.h"
#include "editor/commands/cache_commands.h"
#include "editor/commands/check_commands.h"
#include "editor/commands/git_commands.h"
#include "editor/commands/notices.h"
#include "editor/commands/prefab_commands.h"
#include "editor/commands/project_commands.h"
#include "editor/commands/reload_commands.h"
#include "editor/commands/shared_file_commands.h"
#include "editor/commands/workshop_commands.h"
#include "editor/commands/world_commands.h"

namespace apsis {
namespace {

/// Returns whether its file had changed.
bool look_at_document(EditorState& state, const std::string& path) {
    AnyDocument* document = state.find_document(path);
    // One question at a time: what is not noticed now is at the next look.
    if (!document || !state.dialogs.prompts.empty()) return false;
    const bool has_changed = document->file().notice();
    if (!has_changed) return false;
    const std::string name = paths::file_name(path);
    const OnFailure unreadable = [name, path](EditorState& later, const Error& error) {
        warn(later.notice,
             name + " changed on disk, but cannot be read, so this is still the version before. " + error.message);
        offer_to_merge_markers(later, path);
    };
    if (document->file().is_missing()) {
        warn(state.notice, name + " is no longer on disk. Its problem offers to find it, or to write it again.");
    } else if (document->file().differs()) {
        reload_document(
            state, path, [path](EditorState& later) { warn_if_unmerged(later, path); }, unreadable);
    }
    return true;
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
    const bool has_changed = reload_world_if_changed(*state.world, state.notice);
    if (has_changed) offer_to_merge_markers(state, state.world->file.path());
    return has_changed;
}

bool look_at_workshop(EditorState& state) {
    const WorkshopMode* workshop = state.workshop();
    if (!workshop || workshop->picture_stamp == files::stamp(workshop->picture_path)) return false;
    read_workshop_picture(*state.workshop(), workshop->picture_path);
    return true;
}

/// The shared documents, the prefabs in other tabs that the shown level uses, and that level. Other tabs wait until
/// they are shown.
bool look_at_documents(EditorState& state) {
    keep_documents_in_step(state);
    Names watched = state.document().shared_files();
    for (const auto& entry : state.shared.all) watched.push_back(entry.first);
    watched.push_back(state.document().path());
    bool has_news = false;
    for (const std::string& path : watched) {
        const bool found_change = look_at_document(state, path);
        has_news = has_news || found_change;
    }
    return has_news;
}

}  // namespace

bool look_at_pictures(EditorState& state) {
    // A gesture holds on to what the spatial cache has told it.
    if (state.in_gesture()) return false;
    const bool has_changed = forget_changed_pictures(state.files);
    if (has_changed) doubt_files(state.tab(), state.files);
    const bool workshop_has_changed = look_at_workshop(state);
    return has_changed || workshop_has_changed;
}

bool look_outside(EditorState& state) {
    bool has_news = look_at_pictures(state);
    // A level must not change under a gesture, a run or a question.
    if (state.play() || state.in_gesture() || !state.dialogs.prompts.empty()) return has_news;
    has_news = look_beside(state.tab()) || has_news;
    for (const auto look : {look_at_cached_files, look_at_project, look_at_prefabs, look_at_world, look_at_documents}) {
        const bool found_change = look(state);
        has_news = has_news || found_change;
    }
    return has_news;
}

}  // namespace apsis

#include "editor/commands/prefab_commands.h"

#include "core/base/paths.h"
#include "core/level/prefab_links.h"
#include "editor/commands/cache_commands.h"
#include "editor/commands/edit_commands.h"
#include "editor/commands/mode_commands.h"
#include "editor/commands/notices.h"
#include "editor/commands/prompt_commands.h"
#include "editor/commands/shared_file_commands.h"
#include "editor/commands/starter_files.h"
#include "editor/document/instance_edits.h"

namespace apsis {
namespace {

/// The editor's own prefabs are stamped as copies, since a level that followed one would need this very installation.
Result<Level> stamp_for(const EditorState& state, const std::string& path) {
    return present_prefab(state, path).map([&](const Level& level) {
        Prefab prefab = prefab_from(level);
        if (paths::is_within(path, state.folders.data)) return prefab.level;
        return clip_of_instance(path, SharedValue<Prefab>::of(std::move(prefab)));
    });
}

Result<> save_prefab(EditorState& state, const std::string& chosen) {
    const std::string path = files::absolute(chosen);
    const Document& document = state.document();
    const CutPrefab cut = prefab_from_selection(document.committed(), document.selection());
    if (cut.level.entities().size() == 0) return fail("A wire cannot be a prefab without what it joins.");
    if (path == document.path() || std::ranges::count(shared_paths(cut.level.settings()), path) > 0)
        return fail(paths::file_name(path) + " would hold itself. Choose another name.");

    const Result<std::string> text =
        with_starter_files_beside(cut.level, state.folders, path).and_then([&](const Level& level) {
            return write_level_for(level, path, prefab_format);
        });
    const Result<LevelFile> saved = text.and_then([&](const std::string& bytes) {
        return files::write_keeping_previous(path, bytes).and_then([&] {
            return read_level(bytes, path, prefab_format, present_texts(state));
        });
    });
    if (!saved) return fail(saved.error());

    edit_level(state.document(), "Make a prefab", [&](Edit& edit) {
        replace_with_instance(edit, path, SharedValue<Prefab>::of(prefab_from(saved->level)), cut.origin);
    });
    return add_prefab(state, path).map([&] {
        tell(state.notice, "Saved " + paths::file_name(path) + ", and left an instance of it. Click to stamp more.");
    });
}

/// Where a new prefab is offered a place. Empty for the browser's usual folder.
std::string folder_for_prefabs(const std::optional<OpenProject>& project) {
    if (!project || project->file.prefabs.empty()) return {};
    return project->file.resolve(project->file.prefabs.front());
}

Names prefabs_on_offer(const OpenProject& project) {
    Names offered = project.listing.of_kind(FileKind::prefab);
    std::erase_if(offered, [&](const std::string& path) {
        const auto holds_it = [&](const std::string& folder) {
            return paths::is_within(path, project.file.resolve(folder));
        };
        return std::ranges::none_of(project.file.prefabs, holds_it);
    });
    return offered;
}

}  // namespace

Result<Level> present_prefab(const EditorState& state, const std::string& path) {
    const files::Reader reader = present_texts(state);
    return reader(path)
        .and_then([&](const std::string& text) { return read_level(text, path, prefab_format, reader); })
        .map(&LevelFile::level);
}

void browse_to_save_prefab(EditorState& state) {
    browse(state,
           {.title = "Save the selection as a prefab",
            .verb = "Save",
            .purpose = FileRequest::Purpose::save,
            .endings = {paths::prefab_ending},
            .folder = folder_for_prefabs(state.project),
            .name = std::string("piece") + paths::prefab_ending},
           save_prefab);
}

void browse_to_add_prefab(EditorState& state) {
    browse(state, {.title = "Add a prefab to the palette", .verb = "Add", .endings = {paths::prefab_ending}},
           add_prefab);
}

Result<> add_prefab(EditorState& state, const std::string& path) {
    const std::string file = files::absolute(path);
    state.files.levels.erase(file);
    const Result<Level>& prefab = cache_level(state.files, file);
    if (!prefab) return fail(prefab.error());
    std::erase(state.preferences.prefabs, file);
    state.preferences.prefabs.push_back(file);
    list_prefabs(state);
    choose_prefab(state, file);
    return {};
}

void forget_prefab(EditorState& state, const std::string& path) {
    std::erase(state.preferences.prefabs, path);
    list_prefabs(state);
}

void choose_prefab(EditorState& state, const std::string& path) {
    const Result<Level> prefab = stamp_for(state, path);
    if (!prefab) return warn(state.notice, prefab.error().message);
    return_to_editing(state);
    state.toolbox.options.prefab = *prefab;
    state.toolbox.prefab_in_hand = path;
    choose_tool(state, "stamp");
}

void list_prefabs(EditorState& state) {
    Names folders{paths::join(state.folders.data, "prefabs")};
    if (!state.document().path().empty()) {
        const std::string beside = paths::parent(state.document().path());
        folders.insert(folders.end(), {beside, paths::join(beside, "prefabs")});
    }
    Names found;
    for (const std::string& folder : folders)
        std::ranges::copy(files_ending(folder, paths::prefab_ending), std::back_inserter(found));
    Names others = state.project ? prefabs_on_offer(*state.project) : Names{};
    std::ranges::copy(state.preferences.prefabs, std::back_inserter(others));
    for (const std::string& path : others) {
        if (std::ranges::find(found, path) == found.end() && files::is_file(path)) found.push_back(path);
    }
    state.toolbox.prefabs = std::move(found);
}

}  // namespace apsis

#include "editor/commands/prefab_commands.h"

#include "core/base/paths.h"
#include "editor/commands/cache_commands.h"
#include "editor/commands/mode_commands.h"
#include "editor/commands/notices.h"
#include "editor/commands/picture_commands.h"
#include "editor/commands/prompt_commands.h"
#include "editor/document/clip.h"

namespace apsis {
namespace {

Result<> save_prefab(EditorState& state, const std::string& path) {
    const Level prefab = prefab_of(state.document().committed(), state.document().selection(), paths::stem(path));
    if (prefab.entities().size() == 0) return fail("A wire cannot be a prefab without what it joins.");
    return with_starter_pictures_beside(prefab, state.folders, path)
        .and_then([&](const Level& level) { return write_level_for(level, path, prefab_format); })
        .and_then([&](const std::string& text) { return files::write_keeping_previous(path, text); })
        .and_then([&] { return add_prefab(state, path); })
        .map([&] { tell(state.notice, "Saved " + paths::file_name(path) + ". Click to stamp it."); });
}

}  // namespace

void browse_to_save_prefab(EditorState& state) {
    browse(state,
           {.title = "Save the selection as a prefab",
            .verb = "Save",
            .purpose = FileRequest::Purpose::save,
            .endings = {paths::prefab_ending},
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
    const Result<Level>& prefab = cache_level(state.files, path);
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
    for (const std::string& path : state.preferences.prefabs) {
        if (std::ranges::find(found, path) == found.end() && files::is_file(path)) found.push_back(path);
    }
    state.toolbox.prefabs = std::move(found);
}

}  // namespace apsis

#include "editor/workspace/clip_commands.h"

#include "core/base/paths.h"

#include "editor/document/clip.h"
#include "editor/document/edits.h"
#include "editor/workspace/edit_commands.h"
#include "editor/workspace/file_commands.h"
#include "editor/workspace/import_commands.h"
#include "editor/workspace/layer_commands.h"
#include "editor/workspace/picture_commands.h"
#include "editor/workspace/tab_commands.h"

namespace apsis {
namespace {

/// Near a level surface the clip stands on it, as a stamp does; elsewhere its middle goes to the pointer.
Vec2 offset_to(const Editing& editing, const Level& clip, const Pointer& pointer) {
    const Box box = bounds_of_clip(clip);
    const Vec2 offset = Snap(editing, pointer).grid(pointer.at - box.centre());
    const std::optional<Pose> footing = can_stand(clip) ? footing_near(editing, pointer) : std::nullopt;
    return footing && footing->turn == Vec2{1, 0} ? Vec2{offset.x, footing->position.y - box.max.y} : offset;
}

Result<> save_prefab(Workspace& workspace, const std::string& path) {
    const Level prefab =
        prefab_of(workspace.document().committed(), workspace.document().selection(), paths::stem(path));
    if (prefab.entities().size() == 0) return fail("A wire cannot be a prefab without what it joins.");
    return with_starter_pictures_beside(prefab, workspace.folders, path)
        .and_then([&](const Level& level) { return write_level_for(level, path, prefab_format); })
        .and_then([&](const std::string& text) { return files::write_keeping_previous(path, text); })
        .and_then([&] { return add_prefab(workspace, path); })
        .map([&] { workspace.tell("Saved " + paths::file_name(path) + ". Click to stamp it."); });
}

}  // namespace

void copy_selected(Workspace& workspace) {
    const Document& document = workspace.document();
    workspace.clipboard.set(write_clip(clip_of(document.committed(), document.selection()), document.identity()));
}

void cut_selected(Workspace& workspace) {
    copy_selected(workspace);
    edit_level(workspace, "Cut", delete_selection);
}

void paste_clipboard(Workspace& workspace, std::optional<Vec2> at) {
    const std::string text = workspace.clipboard.get();
    if (text.find("m_Curve") != std::string::npos && text.find(prefab_format.name) == std::string::npos)
        return paste_unity_curve(workspace);
    if (text.find(prefab_format.name) == std::string::npos)
        return workspace.warn("The clipboard holds nothing that was copied from a level.");
    const Result<Clip> clip = read_clip(text, "The clipboard");
    if (!clip) return workspace.warn(clip.error().message);

    const Editing editing = workspace.editing();
    const Vec2 offset =
        at ? offset_to(editing, clip->level, {*at, workspace.ui_scale / workspace.camera().zoom}) : Vec2{};
    Edit edit{editing.document.committed()};
    paste(edit, clip->level, {offset, clip->source == editing.document.identity(), editing.layers.active});
    if (edit.selection.empty())
        return workspace.warn("There is nothing to paste: a level has one spawn, and a wire needs what it joins.");
    editing.document.commit("Paste", std::move(edit));
    open_layers_of_selection(workspace);
}

void browse_to_save_prefab(Workspace& workspace) {
    const std::string ending(paths::prefab_ending);
    browse(workspace,
           {"Save the selection as a prefab", "Save", FileBrowser::Purpose::save, {ending}, "", "piece" + ending},
           save_prefab);
}

void browse_to_add_prefab(Workspace& workspace) {
    browse(workspace, {"Add a prefab to the palette", "Add", FileBrowser::Purpose::open, {paths::prefab_ending}},
           add_prefab);
}

Result<> add_prefab(Workspace& workspace, const std::string& path) {
    const std::string file = files::absolute(path);
    workspace.cache.forget(file);
    if (const Result<Level>& prefab = workspace.cache.level(file); !prefab) return fail(prefab.error());
    std::erase(workspace.preferences.prefabs, file);
    workspace.preferences.prefabs.push_back(file);
    list_prefabs(workspace);
    choose_prefab(workspace, file);
    return {};
}

void forget_prefab(Workspace& workspace, const std::string& path) {
    std::erase(workspace.preferences.prefabs, path);
    list_prefabs(workspace);
}

void choose_prefab(Workspace& workspace, const std::string& path) {
    const Result<Level>& prefab = workspace.cache.level(path);
    if (!prefab) return workspace.warn(prefab.error().message);
    return_to_editing(workspace);
    workspace.tool_options.prefab = *prefab;
    workspace.prefab_in_hand = path;
    workspace.canvas.choose(workspace.editing(), find_tool("stamp"));
}

bool list_prefabs(Workspace& workspace) {
    Names folders{paths::join(workspace.folders.data, "prefabs")};
    if (const std::string& level = workspace.document().path(); !level.empty())
        folders.insert(folders.end(), {paths::parent(level), paths::join(paths::parent(level), "prefabs")});
    Names found;
    for (const std::string& folder : folders)
        std::ranges::copy(files_ending(folder, paths::prefab_ending), std::back_inserter(found));
    for (const std::string& path : workspace.preferences.prefabs) {
        if (std::ranges::find(found, path) == found.end() && files::is_file(path)) found.push_back(path);
    }
    return std::exchange(workspace.prefabs, found) != found;
}

}  // namespace apsis

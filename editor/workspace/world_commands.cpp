#include "editor/workspace/world_commands.h"
#include "core/base/paths.h"
#include "editor/document/edits.h"
#include "editor/workspace/file_commands.h"

namespace apsis {
namespace {

bool lists_file(const OpenWorld& world, const std::string& path) {
    return std::ranges::any_of(world.list.levels,
                               [&](const ListedLevel& level) { return path_in(world, level) == path; });
}

bool lists_id(const LevelList& list, const std::string& id) {
    return std::ranges::find(list.levels, id, &ListedLevel::id) != list.levels.end();
}

Result<OpenWorld> read_world(const std::string& path) {
    FileWatch file(files::absolute(path), std::nullopt);
    file.notice();
    return load_world(path).map([&](LevelList list) { return OpenWorld{file, std::move(list)}; });
}

bool write_world_file(Workspace& workspace, LevelList list) {
    OpenWorld& world = *workspace.world;
    const Result<> written = files::write_keeping_previous(world.file.path(), write_world(list));
    if (!written) show_error(workspace, "Could not save the world", written.error());
    if (!written) return false;
    world.file.notice();
    list.had_comments = false;
    world.list = std::move(list);
    return true;
}

void change_world(Workspace& workspace, const std::function<void(std::vector<ListedLevel>&)>& change) {
    if (!workspace.world) return;
    if (follow_world(workspace))
        return workspace.warn("The world has just changed on disk, so this change was not made.");
    if (const Result<LevelList> now = load_world(workspace.world->file.path());
        !now && !workspace.world->file.is_missing())
        return show_error(workspace, "Could not change the world", now.error());
    const LevelList before = workspace.world->list;
    LevelList list = before;
    change(list.levels);
    if (list == before) return;
    const Then write = [before, list](Workspace& w) {
        if (write_world_file(w, list)) w.world->earlier.push_back(before);
    };
    if (!before.had_comments) return write(workspace);
    workspace.prompts.emplace_back(
        Question{"Drop the world's comments?",
                 "Its file has comments, which a change does not keep.",
                 {{"Cancel", Answer::Role::cancel}, {"Change it", Answer::Role::main, write}}});
}

Result<> add_to_world(Workspace& workspace, const std::string& file) {
    const std::string path = files::absolute(file);
    const OpenWorld& world = *workspace.world;
    if (lists_file(world, path)) return fail(paths::file_name(path) + " is in the world already.");
    const ListedLevel level{
        unused_name(paths::stem(path), [&](const std::string& id) { return lists_id(world.list, id); }),
        paths::relative(path, paths::parent(world.file.path()))};
    change_world(workspace, [&](std::vector<ListedLevel>& levels) { levels.push_back(level); });
    workspace.bottom_panel = BottomPanel::world;
    return {};
}

}  // namespace

Result<> open_world(Workspace& workspace, const std::string& path) {
    return read_world(path).map([&](OpenWorld world) {
        workspace.preferences.world = world.file.path();
        workspace.world = std::move(world);
        workspace.bottom_panel = BottomPanel::world;
        workspace.overlay = Overlay::none;
    });
}

void close_world(Workspace& workspace) {
    workspace.world.reset();
    workspace.preferences.world.clear();
}

void browse_to_open_world(Workspace& workspace) {
    browse(workspace, {"Open a world", "Open", FileBrowser::Purpose::open, {paths::world_ending}}, open_world);
}

void browse_to_make_world(Workspace& workspace) {
    const std::string ending(paths::world_ending);
    browse(workspace, {"Make a world", "Make", FileBrowser::Purpose::save, {ending}, "", "game" + ending},
           [](Workspace& w, const std::string& path) {
               const Result<> made =
                   files::write_keeping_previous(path, write_world({})).and_then([&] { return open_world(w, path); });
               return made && !w.document().path().empty() ? add_to_world(w, w.document().path()) : made;
           });
}

void find_world(Workspace& workspace) {
    const std::string& level = workspace.document().path();
    if (level.empty() || (workspace.world && lists_file(*workspace.world, level))) return;
    for (const std::string& folder : {paths::parent(level), paths::parent(paths::parent(level))}) {
        for (const std::string& path : files_ending(folder, paths::world_ending)) {
            Result<OpenWorld> world = read_world(path);
            if (!world || !lists_file(*world, level)) continue;
            workspace.world = std::move(*world);
            return;
        }
    }
}

bool follow_world(Workspace& workspace) {
    if (!workspace.world || !workspace.world->file.notice()) return false;
    Result<LevelList> list = load_world(workspace.world->file.path());
    if (!list) workspace.warn("The world changed on disk, but cannot be read. " + list.error().message);
    if (list) *workspace.world = {workspace.world->file, std::move(*list)};
    return true;
}

std::string path_in(const OpenWorld& world, const ListedLevel& level) {
    return paths::join(paths::parent(world.file.path()), level.path);
}

void add_level_to_world(Workspace& workspace) {
    if (workspace.document().path().empty()) return save_as(workspace, add_level_to_world);
    if (const Result<> added = add_to_world(workspace, workspace.document().path()); !added)
        workspace.warn(added.error().message);
}

void browse_to_add_to_world(Workspace& workspace) {
    browse(workspace,
           {"Add a level to the world",
            "Add",
            FileBrowser::Purpose::open,
            {paths::level_ending},
            paths::parent(workspace.world->file.path())},
           add_to_world);
}

void move_in_world(Workspace& workspace, std::size_t from, std::size_t to) {
    change_world(workspace, [&](std::vector<ListedLevel>& levels) { move_within(levels, from, to); });
}

void remove_from_world(Workspace& workspace, std::size_t index) {
    change_world(workspace, [&](std::vector<ListedLevel>& levels) {
        if (index < levels.size()) levels.erase(levels.begin() + static_cast<std::ptrdiff_t>(index));
    });
}

void set_id_in_world(Workspace& workspace, std::size_t index, const std::string& id) {
    if (!workspace.world) return;
    if (id.empty() || lists_id(workspace.world->list, id))
        return workspace.warn("Each level of a world needs an id of its own.");
    change_world(workspace, [&](std::vector<ListedLevel>& levels) {
        if (index < levels.size()) levels[index].id = id;
    });
}

void undo_world(Workspace& workspace) {
    if (!follow_world(workspace) && write_world_file(workspace, workspace.world->earlier.back()))
        workspace.world->earlier.pop_back();
}

}  // namespace apsis

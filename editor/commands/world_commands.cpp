#include "editor/commands/world_commands.h"

#include "core/base/paths.h"
#include "core/merge/merge.h"
#include "editor/commands/cache_commands.h"
#include "editor/commands/notices.h"
#include "editor/commands/prompt_commands.h"
#include "editor/commands/save_commands.h"
#include "editor/document/edits.h"

namespace apsis {
namespace {

constexpr const char* world_not_saved = "Could not save the world";

bool lists_id(const LevelList& list, const std::string& id) {
    return std::ranges::find(list.levels, id, &ListedLevel::id) != list.levels.end();
}

Result<> write_world_file(OpenWorld& world, LevelList list) {
    Result<> written = files::write_keeping_previous(world.file.path(), write_world(list));
    if (!written) return written;
    world.file.notice();
    list.had_comments = false;
    world.list = std::move(list);
    return {};
}

void commit_world(EditorState& state, const LevelList& changed) {
    OpenWorld& world = *state.world;
    const LevelList before = world.list;
    const Result<> written = write_world_file(world, changed);
    if (!written) return show_error(state.dialogs, world_not_saved, written.error());
    world.earlier.push_back(before);
}

/// `changed` was made from `seen`, and the file has changed to the world's list since.
Result<LevelList> merged_with_file(const OpenWorld& world, const LevelList& seen, const LevelList& changed) {
    const Versions versions{write_world(seen), write_world(changed), write_world(world.list)};
    const Result<Merged> merged = merge_texts(versions, Side::ours, world.file.path());
    if (!merged) return fail(merged.error());
    if (!merged->conflicts.empty()) return fail(merged->conflicts.front());
    return read_world(merged->text, world.file.path());
}

void change_world(EditorState& state, const std::function<void(std::vector<ListedLevel>&)>& change) {
    if (!state.world) return;
    OpenWorld& world = *state.world;
    const LevelList seen = world.list;
    reload_world_if_changed(world, state.notice);
    const Result<LevelList> on_disk = load_world(world.file.path());
    if (!on_disk && !world.file.is_missing())
        return show_error(state.dialogs, "Could not change the world", on_disk.error());

    LevelList changed = seen;
    change(changed.levels);
    if (changed == seen) return;
    if (seen != world.list) {
        const Result<LevelList> merged = merged_with_file(world, seen, changed);
        if (!merged)
            return warn(state.notice,
                        "The world has just changed on disk, so this change was not made. " + merged.error().message);
        changed = *merged;
    }
    if (!world.list.had_comments) return commit_world(state, changed);
    const Command commit = [changed](EditorState& later) { commit_world(later, changed); };
    ask(state.dialogs, {"Drop the world's comments?",
                        "Its file has comments, which a change does not keep.",
                        {{"Cancel", Answer::Role::cancel}, {"Change it", Answer::Role::main, commit}}});
}

Result<> add_to_world(EditorState& state, const std::string& file) {
    const std::string path = files::absolute(file);
    const OpenWorld& world = *state.world;
    if (kind_of_file(path) == FileKind::prefab) return fail("A world lists levels, and this is a prefab.");
    if (lists_file(world, path)) return fail(paths::file_name(path) + " is in the world already.");
    const ListedLevel level{
        unused_name(paths::stem(path), [&](const std::string& id) { return lists_id(world.list, id); }),
        paths::relative(path, paths::parent(world.file.path()))};
    change_world(state, [&](std::vector<ListedLevel>& levels) { levels.push_back(level); });
    state.screen.bottom_panel = BottomPanel::world;
    return {};
}

/// It starts with the shown level in it, if that has a file.
Result<> make_world(EditorState& state, const std::string& path) {
    Result<> made =
        files::write_keeping_previous(path, write_world({})).and_then([&] { return open_world(state, path); });
    if (!made || state.document().path().empty()) return made;
    return add_to_world(state, state.document().path());
}

}  // namespace

bool lists_file(const OpenWorld& world, const std::string& path) {
    return std::ranges::any_of(world.list.levels,
                               [&](const ListedLevel& level) { return world.path_of(level) == path; });
}

Result<OpenWorld> watch_world(const std::string& path) {
    FileWatch file(files::absolute(path), std::nullopt);
    file.notice();
    return load_world(path).map([&](LevelList list) { return OpenWorld{file, std::move(list)}; });
}

Result<> open_world(EditorState& state, const std::string& path) {
    return watch_world(path).map([&](OpenWorld world) {
        state.preferences.world = world.file.path();
        state.world = std::move(world);
        state.screen.bottom_panel = BottomPanel::world;
        state.dialogs.overlay = Overlay::none;
    });
}

void close_world(EditorState& state) {
    state.world.reset();
    state.preferences.world.clear();
}

void browse_to_open_world(EditorState& state) {
    browse(state, {.title = "Open a world", .verb = "Open", .endings = {paths::world_ending}}, open_world);
}

void browse_to_make_world(EditorState& state) {
    browse(state,
           {.title = "Make a world",
            .verb = "Make",
            .purpose = FileRequest::Purpose::save,
            .endings = {paths::world_ending},
            .name = std::string("game") + paths::world_ending},
           make_world);
}

void find_world(std::optional<OpenWorld>& world, const std::string& level_path) {
    if (level_path.empty() || (world && lists_file(*world, level_path))) return;
    const std::string beside = paths::parent(level_path);
    for (const std::string& folder : {beside, paths::parent(beside)}) {
        for (const std::string& path : files_ending(folder, paths::world_ending)) {
            Result<OpenWorld> found = watch_world(path);
            if (!found || !lists_file(*found, level_path)) continue;
            world = std::move(*found);
            return;
        }
    }
}

bool reload_world_if_changed(OpenWorld& world, Notice& notice) {
    const bool has_changed = world.file.notice();
    if (!has_changed) return false;
    Result<LevelList> list = load_world(world.file.path());
    if (list) {
        world.list = std::move(*list);
        world.earlier.clear();
    } else {
        warn(notice, "The world changed on disk, but cannot be read. " + list.error().message);
    }
    return true;
}

void add_level_to_world(EditorState& state) {
    if (state.document().path().empty()) return save_as(state, add_level_to_world);
    add_file_to_world(state, state.document().path());
}

void add_file_to_world(EditorState& state, const std::string& path) {
    warn_if_failed(state.notice, add_to_world(state, path));
}

void browse_to_add_to_world(EditorState& state) {
    browse(state,
           {.title = "Add a level to the world",
            .verb = "Add",
            .endings = {paths::level_ending},
            .folder = paths::parent(state.world->file.path())},
           add_to_world);
}

void move_in_world(EditorState& state, std::size_t from, std::size_t to) {
    change_world(state, [&](std::vector<ListedLevel>& levels) { move_within(levels, from, to); });
}

void remove_from_world(EditorState& state, std::size_t index) {
    change_world(state, [&](std::vector<ListedLevel>& levels) {
        if (index < levels.size()) levels.erase(levels.begin() + static_cast<std::ptrdiff_t>(index));
    });
}

void set_id_in_world(EditorState& state, std::size_t index, const std::string& id) {
    if (!state.world) return;
    if (id.empty() || lists_id(state.world->list, id))
        return warn(state.notice, "Each level of a world needs an id of its own.");
    change_world(state, [&](std::vector<ListedLevel>& levels) {
        if (index < levels.size()) levels[index].id = id;
    });
}

void undo_world(EditorState& state) {
    OpenWorld& world = *state.world;
    const bool was_reloaded = reload_world_if_changed(world, state.notice);
    if (was_reloaded) return;
    const Result<> written = write_world_file(world, world.earlier.back());
    if (!written) return show_error(state.dialogs, world_not_saved, written.error());
    world.earlier.pop_back();
}

}  // namespace apsis

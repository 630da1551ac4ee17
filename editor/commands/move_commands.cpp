#include "editor/commands/move_commands.h"

#include <fmt/core.h>
#include "core/level/links.h"

#include "core/base/text.h"
#include "core/project/mending.h"
#include "core/project/move_files.h"
#include "editor/commands/mode_commands.h"
#include "editor/commands/notices.h"
#include "editor/commands/project_commands.h"
#include "editor/commands/prompt_commands.h"
#include "editor/commands/shared_file_commands.h"
#include "editor/commands/world_commands.h"

namespace apsis {
namespace {

void follow_in_preferences(Preferences& preferences, const Moves& moves) {
    for (Names* list : {&preferences.recent_files, &preferences.prefabs}) {
        for (std::string& path : *list) path = moves.place_of(path);
    }
    for (const auto& [path, view] : std::exchange(preferences.views, {}))
        preferences.views[moves.place_of(path)] = view;
    preferences.world = moves.place_of(preferences.world);
}

void follow_in_toolbox(EditorState& state, const Moves& moves) {
    ToolOptions& options = state.toolbox.options;
    options.decor.image = moves.place_of(options.decor.image);
    options.tiles.map = with_paths(options.tiles.map, [&](const std::string& path) { return moves.place_of(path); });
    // The prefab in hand was read with the old paths.
    if (state.toolbox.canvas.tool().shelf == Tool::Shelf::prefabs) choose_tool(state, "select");
}

void follow_in_world(std::optional<OpenWorld>& world, const Moves& moves) {
    if (!world) return;
    Result<OpenWorld> mended = watch_world(moves.place_of(world->file.path()));
    if (mended && (mended->list != world->list || mended->file.path() != world->file.path()))
        world = std::move(*mended);
}

std::string summary_of(const MoveReport& report, const std::string& project_folder) {
    const FileMove& move = report.moves.all.front();
    const std::string moved =
        fmt::format("{} is now {}", paths::file_name(move.from), paths::relative(move.to, project_folder));
    return report.mended.empty()
               ? moved
               : fmt::format("{}. Mended the paths in {}", moved, counted(report.mended.size(), "file"));
}

void follow_move(EditorState& state, const MoveReport& report) {
    const Moves& moves = report.moves;
    files_moved(
        state, [&](const std::string& path) { return moves.place_of(path); },
        [&](const std::string& text, const std::string& path) {
            return text_with_moves(text, path, moves).value_or(text);
        });
    follow_in_preferences(state.preferences, moves);
    follow_in_toolbox(state, moves);
    follow_in_world(state.world, moves);
    state.project->results.reset();
    state.project->folder_stamps.clear();
    look_at_project(state);
    tell(state.notice, summary_of(report, state.project->file.folder));
}

/// `after` runs only if the move was made.
void start_move(EditorState& state, const FileMove& move, const Command& after) {
    return_to_editing(state);
    const auto work = [move, after, folder = state.project->file.folder](const WorkProgress&) {
        return move_in_project(folder, move).map([&](const MoveReport& report) -> Command {
            return [report, after](EditorState& later) {
                follow_move(later, report);
                after(later);
            };
        });
    };
    state.effects.emplace_back(Task{.doing = "Moving " + paths::file_name(move.from),
                                    .writes = true,
                                    .work = work,
                                    .failed = showing_error("Could not move " + paths::file_name(move.from))});
}

}  // namespace

void move_file(EditorState& state, const FileMove& move) {
    start_move(state, move, [move](EditorState& later) { later.project->moves.push_back(move); });
}

void browse_to_move(EditorState& state, const std::string& path) {
    const std::string name = paths::file_name(path);
    FileRequest request{.title = "Rename or move " + name,
                        .verb = "Move",
                        .purpose = FileRequest::Purpose::new_folder,
                        .folder = paths::parent(path),
                        .name = name};
    if (!files::is_folder(path)) {
        request.purpose = FileRequest::Purpose::add_to;
        request.endings = {lower_case(name.substr(paths::stem(name).size()))};
    }
    browse(state, std::move(request), [path](EditorState& later, const std::string& chosen) -> Result<> {
        // The name stays as it was typed, since on Windows it may be the old one in another case.
        move_file(later, {path, paths::join(files::real_path(paths::parent(chosen)), paths::file_name(chosen))});
        return {};
    });
}

void undo_move(EditorState& state) {
    const FileMove last = state.project->moves.back();
    start_move(state, {last.to, last.from}, [](EditorState& later) { later.project->moves.pop_back(); });
}

}  // namespace apsis

#include "editor/actions/action_groups.h"
#include "editor/commands/move_commands.h"
#include "editor/commands/new_project_commands.h"
#include "editor/commands/project_commands.h"
#include "editor/commands/recent_tabs.h"
#include "editor/commands/search_commands.h"
#include "editor/commands/sharing_commands.h"

namespace apsis {
namespace {

bool has_project(const EditorState& state) {
    return state.project.has_value();
}

bool shows_project_level(const EditorState& state) {
    return state.project && is_in_project(state.tab(), *state.project);
}

void begin_search(EditorState& state) {
    state.screen.bottom_panel = BottomPanel::project;
    state.project->wants_search_focus = true;
}

void add_project_opening_actions(Actions& all) {
    all.push_back({"project.new",
                   "New project…",
                   {},
                   "Makes a folder with a game that plays: a level, a world, a tuning, sprites and types.",
                   browse_to_make_project});
    all.push_back({"project.open",
                   "Open a project…",
                   {"Ctrl+Shift+O"},
                   "Opens a project's folder, with the tabs that you last had open in it.",
                   browse_to_open_project});
    all.push_back({"project.adopt",
                   "Make a project of a folder…",
                   {},
                   "Adds a project's file to a folder that has levels already, and changes nothing else.",
                   browse_to_adopt_folder});
    all.push_back({"project.close",
                   "Close the project",
                   {},
                   "Closes its tabs, which come back when it is next opened.",
                   close_project,
                   When::any,
                   has_project});
}

void add_project_setting_actions(Actions& all) {
    all.push_back({"project.settings",
                   "Project settings…",
                   {},
                   "The project's world and shared files, and what a new level starts with.",
                   [](EditorState& state) { state.dialogs.overlay = Overlay::project; },
                   When::not_play,
                   has_project});
    all.push_back({"project.undo",
                   "Undo the project's last change",
                   {},
                   "The project's settings are saved at each change; this takes one back.",
                   undo_project_change,
                   When::any,
                   [](const EditorState& state) { return state.project && !state.project->earlier.empty(); }});
    all.push_back({"project.use_files",
                   "Use the project's shared files",
                   {},
                   "Gives this level the project's sprites, and its tuning and types unless it has files for those.",
                   use_project_files,
                   When::edit,
                   has_project});
}

void add_project_file_actions(Actions& all) {
    all.push_back({"project.search",
                   "Search the project",
                   {"Ctrl+Shift+F"},
                   "Finds words in every level, prefab and shared file.",
                   begin_search,
                   When::not_play,
                   has_project});
    all.push_back({"project.find_uses",
                   "Where is this used?",
                   {},
                   "Finds the selected thing's prefab, type, sprite or picture throughout the project.",
                   find_uses_of_selection,
                   When::edit,
                   can_find_uses_of_selection});
    all.push_back({"project.move",
                   "Rename or move this file…",
                   {},
                   "Gives the shown tab's file another name or folder, and mends all that names it.",
                   [](EditorState& state) { browse_to_move(state, state.document().path()); },
                   When::not_play,
                   shows_project_level});
    all.push_back({"project.undo_move",
                   "Undo the last rename or move",
                   {},
                   "Puts the file back, and mends all that names it again.",
                   undo_move,
                   When::not_play,
                   [](const EditorState& state) { return state.project && !state.project->moves.empty(); }});
}

}  // namespace

void add_project_actions(Actions& all) {
    add_project_opening_actions(all);
    add_project_setting_actions(all);
    add_project_file_actions(all);
}

}  // namespace apsis

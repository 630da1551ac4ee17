#pragma once

#include "editor/actions/action.h"

/// The parts of the action table, each in a file of its name, and what they share.
namespace apsis {

using Actions = std::vector<Action>;
using When = Action::When;

void add_file_actions(Actions& all);
void add_edit_actions(Actions& all);
void add_arrange_actions(Actions& all);
void add_parent_actions(Actions& all);
void add_view_actions(Actions& all);
void add_level_actions(Actions& all);
/// It comes after the edit and arrange actions, some of which it teaches to work on selected cells.
void add_tile_actions(Actions& all);
void add_motion_actions(Actions& all);
void add_play_actions(Actions& all);
void add_playtest_actions(Actions& all);
void add_project_actions(Actions& all);
void add_art_actions(Actions& all);
void add_skin_actions(Actions& all);
void add_tile_set_actions(Actions& all);
void add_type_actions(Actions& all);
void add_git_actions(Actions& all);
void add_prefab_actions(Actions& all);

bool has_selection(const EditorState& state);

/// Each returns the action with one thing changed.
Action sparing(Action action);
Action repeating(Action action);
/// Makes it the switch of a preference.
Action preference(Action action, bool Preferences::*flag);

}  // namespace apsis

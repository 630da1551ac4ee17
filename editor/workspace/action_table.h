#pragma once

#include "editor/workspace/actions.h"

/// The parts of the action table, a menu to a file, and what they share.
namespace apsis {

using Actions = std::vector<Action>;
using Mode = Action::Mode;

void add_file_actions(Actions& all);
void add_edit_actions(Actions& all);
void add_arrange_actions(Actions& all);
void add_view_actions(Actions& all);
void add_level_actions(Actions& all);
void add_play_actions(Actions& all);

bool has_selection(const Workspace& workspace);

/// Each returns the action with one thing changed.
Action sparing(Action action);
Action repeating(Action action);
/// Makes it the switch of a preference.
Action preference(Action action, bool Preferences::*flag);

}  // namespace apsis

#pragma once

#include "editor/state/editor_state.h"

namespace apsis {

/// Plays the route as a ghost in the Timeline; or if there is none, shows how far the player can get.
void show_verdict(EditorState& state);
/// If the Timeline holds a route of the solver's that an edit has broken, it gets the new one.
void keep_route_fresh(Tab& tab, const SolverFinding& goal);

/// The budget for the level as it is now.
std::int64_t solver_steps(const Tab& tab);
void search_longer(EditorState& state);

/// Asks whether the player can get to a point, or to the ground just by it.
void ask_about(EditorState& state, Vec2 point);

}  // namespace apsis

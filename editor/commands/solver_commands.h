#pragma once

#include "editor/state/editor_state.h"

namespace apsis {

/// Plays the route as a ghost in the Timeline; or if there is none, shows how far the player can get.
void show_route(EditorState& state);
/// Shows the audit's worst finding, or its advice; and where it has neither, the route.
void show_verdict(EditorState& state);
/// Plays the route from just before its tightest moment, under the Audit panel.
void watch_tightest_moment(EditorState& state);
/// If the Timeline holds a route of the solver's that an edit has broken or the audit has bettered, it gets the new
/// one.
void keep_route_fresh(Tab& tab, const Findings& findings);

/// The budgets for the level as it is now.
std::int64_t solver_steps(const Tab& tab);
std::int64_t audit_steps(const Tab& tab);
/// Whether a search has ended for want of steps.
bool could_search_longer(const EditorState& state);
void search_longer(EditorState& state);

/// Asks whether the player can get to a point, or to the ground just by it.
void ask_about(EditorState& state, Vec2 point);

}  // namespace apsis

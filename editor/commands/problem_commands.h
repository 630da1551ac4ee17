#pragma once

#include "editor/state/editor_state.h"

namespace apsis {

/// What the Problems panel offers for a problem.
struct Remedy {
    std::string label;
    Command run;
};

std::optional<Remedy> remedy_for(const Problem& problem, const Level& level);

/// Selects its entity, or else shows the level's settings.
void go_to_problem(EditorState& state, const Problem& problem);

}  // namespace apsis

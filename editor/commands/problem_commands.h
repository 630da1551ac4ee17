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

/// The level with one file replaced by another wherever it is named; both paths are absolute. Other files that are
/// missing from the same folder are looked for beside the new one.
Level with_file_relinked(const Level& level, const std::string& old_path, const std::string& new_path);

}  // namespace apsis

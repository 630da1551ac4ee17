#pragma once

#include "editor/state/editor_state.h"

/// The selection is some entities, or some keys of the jump curve: whichever were chosen last.
namespace apsis {

void select_all(EditorState& state);
/// Selects all that is not hidden or locked and for which the test holds.
void select_where(EditorState& state, const std::function<bool(const Entity&)>& wanted);

/// Removes the selected keys of the jump curve if there are any, and otherwise the selected entities.
void delete_selected(EditorState& state);

/// Selects an entity, and brings it into view at a size that can be seen.
void reveal(EditorState& state, const EntityKey& key);

}  // namespace apsis

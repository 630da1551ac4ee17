#pragma once

#include "editor/document/instance_edits.h"
#include "editor/state/editor_state.h"

/// What can be done with an instance, or with one of its parts.
namespace apsis {

/// The instance that is selected alone, or whose part is; otherwise null.
const Entity* selected_instance(const Document& document);

/// Opens the prefab of an instance, or of a part's, in a tab. A part is selected there.
void edit_prefab_of(EditorState& state, const EntityKey& key);

void unpack_selected(Document& document);
void revert_to_prefab(Document& document, const OverrideScope& scope);
/// One step, which changes the level and the prefab.
void apply_to_prefab(EditorState& state, const OverrideScope& scope);

}  // namespace apsis

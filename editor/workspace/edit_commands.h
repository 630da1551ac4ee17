#pragma once

#include "core/level/field.h"
#include "editor/workspace/workspace.h"

namespace apsis {

/// Removes the selected keys of the jump curve if there are any, and otherwise the selection.
void delete_selected(Workspace& workspace);
void duplicate_selected(Workspace& workspace);
void select_all(Workspace& workspace);
/// Selects all that is not hidden or locked and for which the test holds.
void select_where(Workspace& workspace, const std::function<bool(const Entity&)>& wanted);
/// A run of nudges is one step of history.
void nudge(Workspace& workspace, Vec2 by);

/// Backs out of one thing: a gesture, then play or the workshop, then the tool in hand, then the selection.
void back_out(Workspace& workspace);

/// The window no longer gets the mouse or the keys, so no release will end what is under way.
void lose_focus(Workspace& workspace);

/// Makes a field's new value from its old one, so that one change can suit entities that differ.
using Revise = std::function<Value(const Value& old)>;
Revise set_to(Value value);

/// Each of these is one step of history, made from the level as it is when it is called.
void edit_level(Workspace& workspace, std::string label, const std::function<void(Edit&)>& change);
/// Those of the entities that have no field with that key are left.
void set_entity_field(Workspace& workspace, const Selection& keys, const FieldInfo& field, const Revise& revise);
void set_entity_id(Workspace& workspace, const EntityKey& key, const std::string& id);
void edit_settings(Workspace& workspace, std::string_view what, const std::function<void(Settings&)>& change);

/// Brings the selection, or with none the whole level, into view.
void frame_selection(Workspace& workspace);
void frame_level(Workspace& workspace);
/// Pans to the selection if it is out of view, and shows and unlocks its layers.
void bring_selection_into_view(Workspace& workspace);
/// Selects an entity, and does the same.
void reveal(Workspace& workspace, const EntityKey& key);

}  // namespace apsis

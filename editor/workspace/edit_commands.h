#pragma once

#include "core/level/field.h"
#include "editor/workspace/workspace.h"

namespace apsis {

/// Removes the selected key of the jump curve if there is one, and otherwise the selection.
void delete_selected(Workspace& workspace);
void duplicate_selected(Workspace& workspace);
void select_all(Workspace& workspace);
/// A run of nudges is one step of history.
void nudge(Workspace& workspace, Vec2 by);

/// Backs out of one thing: a gesture, then play, then the tool in hand, then the selection.
void back_out(Workspace& workspace);

/// Each of these is one step of history, made from the level as it is when it is called.
void set_entity_field(Workspace& workspace, const EntityKey& key, const Field<Entity>& field, const Value& value);
void set_entity_id(Workspace& workspace, const EntityKey& key, const std::string& id);
void edit_settings(Workspace& workspace, std::string_view what, const std::function<void(Settings&)>& change);

/// Brings the selection, or with none the whole level, into view.
void frame_selection(Workspace& workspace);
void frame_level(Workspace& workspace);
/// Selects an entity, and pans to it if it is out of view.
void reveal(Workspace& workspace, const EntityKey& key);

}  // namespace apsis

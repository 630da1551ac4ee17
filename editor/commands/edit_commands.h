#pragma once

#include "core/level/field.h"
#include "editor/tools/editing.h"

/// Each of the commands that change the level is one step of history, made from the level as it is when it is called.
namespace apsis {

void edit_level(Document& document, std::string label, const std::function<void(Edit&)>& change);
/// For a change that goes by places in the view, such as lining things up.
void edit_as_seen(Document& document, std::string label, const std::function<void(Edit&)>& change);
void edit_settings(const Editing& editing, std::string_view what, const std::function<void(Settings&)>& change);

/// Makes a field's new value from its old one, so that one change can suit entities that differ.
using Revise = std::function<Value(const Value& old)>;
Revise set_to(Value value);

/// Those of the entities that have no field with that key are left.
void set_entity_field(const Editing& editing, const Selection& keys, const FieldInfo& field, const Revise& revise);
Result<> set_entity_id(Document& document, const EntityKey& key, const std::string& id);

void duplicate_selected(Document& document);
/// A run of nudges is one step of history.
void nudge(Document& document, Vec2 by);

/// Moves the art that a change of layers has shifted back to where it is seen in the present view.
void keep_art_in_view(Level& level, const Level& before, Vec2 view_centre);

}  // namespace apsis

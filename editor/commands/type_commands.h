#pragma once

#include "core/level/types.h"
#include "editor/state/editor_state.h"

/// The game's own types: editing the file that defines them, and giving them to entities. Types are named by their ids.
namespace apsis {

/// The types of the level that is shown. Null if it names no types file, or one that cannot be read.
const TypeSet* usable_types(const EditorState& state);
/// The one that the Types panel shows: the one last chosen there, or else the first. Empty if there are none.
SharedType shown_type(const EditorState& state);

/// Each is one step of history, and warns if the change fails. If a name changes, so does every level and prefab of
/// the project that uses it.
void edit_types(EditorState& state, const std::string& label, const std::function<Result<>(TypeSet&)>& change);
void edit_type(EditorState& state, const std::string& label, const std::string& id,
               const std::function<Result<>(EntityType&)>& change);

/// If the level names no types file, these give it the project's, or one beside it. An untitled level's is asked for.
void new_type(EditorState& state);
/// Its defaults are the one selected entity's values, and that entity becomes the first of it.
void make_type_from_selection(EditorState& state);

void duplicate_type(EditorState& state, const std::string& id);
void delete_type(EditorState& state, const std::string& id);

/// Opens the Types panel at that type.
void show_type(EditorState& state, const std::string& id);
/// Takes up the tool that places it.
void choose_type(EditorState& state, const std::string& id);

/// With an empty id, the entities lose their type and keep their values.
void set_entity_type(Document& document, const Selection& keys, const std::string& id);

void browse_to_use_types(EditorState& state);
Result<> use_types(EditorState& state, const std::string& path);
/// The entities lose their types and keep their values. A marker also keeps the type's name.
void stop_using_types(Document& document);

}  // namespace apsis

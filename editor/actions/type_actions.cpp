#include "editor/actions/action_groups.h"
#include "editor/commands/type_commands.h"
#include "editor/document/type_edits.h"

namespace apsis {
namespace {

bool names_types_file(const EditorState& state) {
    return static_cast<bool>(state.document().level().settings().types);
}

bool can_add_type(const EditorState& state) {
    return !names_types_file(state) || usable_types(state);
}

bool can_make_type(const EditorState& state) {
    const Entity* selected = state.document().selected();
    return selected && can_take_type(*selected) && can_add_type(state);
}

/// The selected entity's type, if the level's own types file has it. A part's may come from another.
SharedType selected_type(const EditorState& state) {
    const Entity* selected = state.document().selected();
    const EntityType* type = selected ? type_of(*selected) : nullptr;
    return type && usable_types(state) ? usable_types(state)->with_id(type->id) : SharedType();
}

}  // namespace

void add_type_actions(Actions& all) {
    all.push_back({"type.new",
                   "New type",
                   {},
                   "Defines one of the game's own things, such as a chest or a slime, with fields of its own.",
                   new_type,
                   When::edit,
                   can_add_type});
    all.push_back({"type.from_selection",
                   "Make a type from the selection",
                   {},
                   "Defines a type whose defaults are the selected entity's values, with a field for each property.",
                   make_type_from_selection,
                   When::edit,
                   can_make_type});
    all.push_back({"type.edit",
                   "Edit the selection's type",
                   {},
                   "Opens the selected entity's type in the Types panel.",
                   [](EditorState& state) { show_type(state, selected_type(state)->id); },
                   When::edit,
                   [](const EditorState& state) { return static_cast<bool>(selected_type(state)); }});
    all.push_back({"type.use_file",
                   "Use a types file…",
                   {},
                   "Offers that file's types in this level. Markers that name one of them take it up.",
                   browse_to_use_types,
                   When::edit});
    all.push_back({"type.stop_using",
                   "Stop using the types file",
                   {},
                   "The entities keep their values, and no longer follow their types. The file stays as it is.",
                   [](EditorState& state) { stop_using_types(state.document()); },
                   When::edit,
                   names_types_file});
}

}  // namespace apsis

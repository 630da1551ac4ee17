#include "editor/actions/action_groups.h"
#include "editor/commands/instance_commands.h"
#include "editor/commands/prefab_commands.h"

namespace apsis {
namespace {

bool names_a_prefab(const EditorState& state) {
    const Entity* instance = selected_instance(state.document());
    return instance && !instance->as<Instance>()->prefab.empty();
}

bool has_instance_to_unpack(const EditorState& state) {
    const Document& document = state.document();
    const Level& level = document.level();
    return std::ranges::any_of(level.entities().of(kinds_of<Instance>), [&](const Entity* instance) {
        return document.selection().contains(instance->key()) && can_unpack(*instance, level.settings());
    });
}

bool has_overrides(const EditorState& state) {
    const Document& document = state.document();
    return selected_instance(document) && count_overrides(document.level(), scope_of(*document.selected())) > 0;
}

}  // namespace

void add_prefab_actions(Actions& all) {
    all.push_back({"edit.save_prefab",
                   "Save as a prefab…",
                   {},
                   "Moves the selection to a file that any level can place, and leaves an instance of it here.",
                   browse_to_save_prefab,
                   When::edit,
                   has_selection});
    all.push_back({"level.add_prefab",
                   "Add a prefab from a file…",
                   {},
                   "Puts it in the palette.",
                   browse_to_add_prefab,
                   When::edit});
    all.push_back({"prefab.edit",
                   "Edit the prefab",
                   {},
                   "Opens it in a tab, as a double click does. Every instance follows at once.",
                   [](EditorState& state) { edit_prefab_of(state, state.document().selected()->key()); },
                   When::edit,
                   names_a_prefab});
    all.push_back({"prefab.unpack",
                   "Unpack",
                   {},
                   "Makes an instance's parts the level's own. They no longer follow the prefab.",
                   [](EditorState& state) { unpack_selected(state.document()); },
                   When::edit,
                   has_instance_to_unpack});
    all.push_back(
        {"prefab.revert",
         "Revert to the prefab",
         {},
         "Gives up all that the selected instance or part overrides.",
         [](EditorState& state) { revert_to_prefab(state.document(), scope_of(*state.document().selected())); },
         When::edit,
         has_overrides});
    all.push_back(
        {"prefab.apply",
         "Apply to the prefab",
         {},
         "Moves all that the selected instance or part overrides into the prefab, and so into every instance.",
         [](EditorState& state) { apply_to_prefab(state, scope_of(*state.document().selected())); },
         When::edit,
         has_overrides});
}

}  // namespace apsis

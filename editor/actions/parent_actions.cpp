#include "editor/actions/action_groups.h"
#include "editor/commands/edit_commands.h"
#include "editor/commands/parent_commands.h"
#include "editor/document/edits.h"
#include "editor/document/families.h"

namespace apsis {
namespace {

template <class Test>
bool selects_one_that(const EditorState& state, Test test) {
    const Level& level = state.document().level();
    const Family family(level);
    return !family.empty() && std::ranges::any_of(entities_of(level, state.document().selection()),
                                                  [&](const Entity* entity) { return test(family, *entity); });
}

bool selects_a_child(const EditorState& state) {
    return selects_one_that(state, [](const Family&, const Entity& entity) { return !entity.parent.empty(); });
}

bool selects_a_parent(const EditorState& state) {
    return selects_one_that(
        state, [](const Family& family, const Entity& entity) { return !family.children_of(entity.id).empty(); });
}

void select_children(EditorState& state) {
    const Level& level = state.document().level();
    const Family family(level);
    Selection all = state.document().selection();
    for (const Entity* entity : with_dependants(level, family, entities_of(level, all))) {
        if (!entity->is_part && state.tab().can_touch(*entity)) all.insert(entity->key());
    }
    state.document().select(std::move(all));
}

}  // namespace

void add_parent_actions(Actions& all) {
    all.push_back({"arrange.make_child",
                   "Make child of…",
                   {"Ctrl+P"},
                   "The next click chooses the thing that carries the selection, in the editor and in play.",
                   choose_parent,
                   When::edit,
                   has_selection});
    all.push_back({"arrange.release",
                   "Release from parent",
                   {"Alt+P"},
                   "Leaves the selection where it is, with no parent.",
                   [](EditorState& state) { move_to_parent(state, Selection(state.document().selection()), ""); },
                   When::edit,
                   selects_a_child});
    all.push_back({"arrange.select_children",
                   "Select children too",
                   {},
                   "Adds all that the selection carries to it.",
                   select_children,
                   When::edit,
                   selects_a_parent});
    all.push_back({"edit.delete_alone",
                   "Delete without children",
                   {"Shift+Delete"},
                   "Removes the selection, and leaves what it carries to its parent.",
                   [](EditorState& state) { edit_level(state.document(), "Delete", delete_without_children); },
                   When::edit,
                   selects_a_parent});
}

}  // namespace apsis

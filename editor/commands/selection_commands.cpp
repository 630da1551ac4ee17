#include "editor/commands/selection_commands.h"

#include <fmt/core.h>

#include "editor/commands/camera_commands.h"
#include "editor/commands/edit_commands.h"
#include "editor/commands/notices.h"
#include "editor/document/edits.h"
#include "editor/document/families.h"

namespace apsis {
namespace {

void delete_selected_keys(EditorState& state) {
    const KeySet& chosen = state.screen.selected_keys;
    const CurveKeys& keys = state.document().committed().settings().player.jump.keys;
    if (std::ranges::none_of(chosen, [&](std::size_t key) { return can_remove_key(keys, key); }))
        return warn(state.notice, "The curve keeps its first and last keys.");
    edit_settings(state.editing(), "jump curve", [&](Settings& settings) {
        // From the last, so that the others keep their places.
        for (auto key = chosen.rbegin(); key != chosen.rend(); ++key) remove_key(settings.player.jump.keys, *key);
    });
    state.screen.selected_keys.clear();
}

/// How many things go with the selection that a designer does not take for a piece of it.
std::ptrdiff_t count_carried(const Level& level, const Selection& selection) {
    const Selection all = with_families(level, selection);
    if (all.size() == selection.size()) return 0;
    const Selection chosen = with_own_movers(level, selection);
    return std::ranges::count_if(entities_of(level, all), [&](const Entity* entity) {
        return !entity->is_part && !chosen.contains(entity->key());
    });
}

}  // namespace

void select_all(EditorState& state) {
    select_where(state, [](const Entity&) { return true; });
}

void select_where(EditorState& state, const std::function<bool(const Entity&)>& wanted) {
    Tab& tab = state.tab();
    Selection all;
    for (const Entity& entity : tab.document.level().entities()) {
        if (!entity.is_part && tab.can_touch(entity) && wanted(entity)) all.insert(entity.key());
    }
    tab.document.select(std::move(all));
    state.screen.selected_keys.clear();
}

void delete_selected(EditorState& state) {
    if (!state.screen.selected_keys.empty()) return delete_selected_keys(state);
    const std::ptrdiff_t carried = count_carried(state.document().committed(), state.document().selection());
    edit_level(state.document(), "Delete", delete_with_families);
    if (carried == 0) return;
    tell(state.notice, fmt::format("Deleted it with {} that it carried. To keep children, use Delete without children.",
                                   carried == 1 ? "the thing" : fmt::format("the {} things", carried)));
}

void reveal(EditorState& state, const EntityKey& key) {
    state.document().select({key});
    state.screen.selected_keys.clear();
    bring_selection_into_view(state.tab());
    zoom_in_if_selection_is_tiny(state.tab(), state.screen.scale);
}

}  // namespace apsis

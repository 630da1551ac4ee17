#pragma once

#include "editor/state/editor_state.h"

namespace apsis {

/// What the command palette finds.
struct Found {
    enum class Sort { action, setting, entity, file };

    Sort sort = Sort::action;
    std::string label;
    std::string aside;
    std::string help;
    std::optional<EntityKey> entity;
    Command run;
};

/// The actions that are available, the Jump panel's settings, the looks, the entities, the recent files and the
/// project's levels that hold every word typed, the best first. With no words, the actions.
std::vector<Found> search_everything(const EditorState& state, std::string_view typed);

/// Whether every word typed is in the entity's name, kind, id, sprite, text or properties.
std::function<bool(const Entity&)> entity_matcher(std::string_view typed);

}  // namespace apsis

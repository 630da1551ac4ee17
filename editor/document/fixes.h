#pragma once

#include <functional>
#include "core/check/problem.h"
#include "editor/document/history.h"

namespace apsis {

/// One way to mend a problem.
struct Fix {
    std::string label;
    /// The edit holds the level in which the problem was found.
    std::function<void(Edit&)> apply;
};

/// Nothing if it takes a choice that only the author can make.
std::optional<Fix> fix_for(const Problem& problem, const Level& level);

// The families of fixes, a file to each. `entity` is the problem's, or null.
std::optional<Fix> fix_for_type(const Problem& problem, const Entity* entity, const Level& level);
std::optional<Fix> fix_for_value(const Problem& problem, const Entity* entity, const Level& level);
std::optional<Fix> fix_for_design(const Problem& problem, const Entity* entity, const Level& level);

/// A fix that changes one entity.
Fix fix_entity(std::string label, const Entity& entity, std::function<void(Entity&)> change);
Fix fix_settings(std::string label, std::function<void(Settings&)> change);

/// The name of the sprite that a problem is about; empty if it is about none.
std::string sprite_of(const Problem& problem);

}  // namespace apsis

#pragma once

#include <unordered_map>

#include "core/level/level.h"

namespace apsis {

/// Who is whose child in a level, which may be faulty. It keeps the entities that it points to.
class Family {
public:
    Family() = default;
    explicit Family(const Level& level);

    /// Whether no entity has a parent.
    bool empty() const { return children_.empty(); }
    /// Null if it has none, or that is missing.
    const Entity* parent_of(const Entity& entity) const;
    /// In order of id.
    std::span<const Entity* const> children_of(const std::string& id) const;
    /// The entities and all that descend from them, each once.
    std::vector<const Entity*> with_descendants(std::vector<const Entity*> entities) const;

    /// The movers that are there only to move this entity, from its parent up: each has no other child, and lies at the
    /// entity's own position. To a designer they are the entity's spin or its orbit, and so they go where it goes.
    std::vector<const Entity*> own_movers_of(const Entity& entity) const;

private:
    EntityList entities_;
    std::unordered_map<std::string_view, std::vector<const Entity*>> children_;
};

}  // namespace apsis

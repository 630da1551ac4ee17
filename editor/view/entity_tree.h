#pragma once

#include <unordered_map>

#include "core/level/level.h"

namespace apsis {

/// Ids are random, so a list goes from left to right, as the level does. What has no place comes last.
double place_in_list(const Entity& entity);

/// Parents and children, as the outliner lists them. It lists no parts, so what a part carries comes under its
/// instance. Every entity comes once, even in a ring. It points into the level.
class EntityTree {
public:
    EntityTree() = default;
    /// `members` are the entities that may be below another, and any others that the caller wants among the roots.
    EntityTree(const Level& level, const std::vector<const Entity*>& members);

    /// The members that are below no other.
    const std::vector<const Entity*>& roots() const { return roots_; }
    /// In the order of the list.
    std::span<const Entity* const> below(const Entity& entity) const;
    /// Null for a root.
    const Entity* above(const Entity& entity) const;
    /// What a designer knows a family by: for a mover, the first thing below it that is no mover.
    const Entity& namesake_of(const Entity& root) const;

private:
    std::vector<const Entity*> roots_;
    std::unordered_map<const Entity*, const Entity*> above_;
    std::unordered_map<const Entity*, std::vector<const Entity*>> below_;
};

}  // namespace apsis

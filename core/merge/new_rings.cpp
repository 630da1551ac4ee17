#include "core/merge/new_rings.h"

#include <algorithm>

#include "core/level/motion/parent_rings.h"
#include "core/merge/place.h"

namespace apsis {
namespace {

using RingOfParents = std::vector<const Entity*>;

/// Empty if that side lacks the entity.
std::string parent_on_side(const Level& side, const Entity& entity) {
    const Entity* theirs = side.entities().find(entity.key());
    return theirs ? theirs->parent : "";
}

bool side_has_ring(const Level& side, const RingOfParents& ring) {
    return std::ranges::all_of(ring,
                               [&](const Entity* entity) { return parent_on_side(side, *entity) == entity->parent; });
}

std::vector<RingOfParents> rings_of_neither_side(const Level& merged, const Three<Level>& levels) {
    std::vector<const Entity*> children;
    for (const Entity& entity : merged.entities()) {
        if (!entity.parent.empty()) children.push_back(&entity);
    }
    std::vector<RingOfParents> rings = rings_above(merged, children);
    std::erase_if(rings, [&](const RingOfParents& ring) {
        return side_has_ring(levels.ours, ring) || side_has_ring(levels.theirs, ring);
    });
    return rings;
}

}  // namespace

// The winner's parents may close another ring, but each round brings the level nearer to the winner's.
void break_new_rings(Level& merged, const Three<Level>& levels, Merging& merging) {
    for (;;) {
        const Level held = merged;
        const std::vector<RingOfParents> rings = rings_of_neither_side(held, levels);
        if (rings.empty()) return;
        EntityList::Hint hint;
        for (const RingOfParents& ring : rings) {
            merging.conflicts.push_back("The parents that the two sides chose make " +
                                        entity_place(*ring.front()).words + " its own forebear.");
            for (const Entity* entity : ring) {
                merged.change(entity->key(), hint,
                              [&](Entity& e) { e.parent = parent_on_side(levels.of(merging.winner), *entity); });
            }
        }
    }
}

}  // namespace apsis

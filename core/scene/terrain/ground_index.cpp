#include "core/scene/terrain/ground_index.h"

#include "core/level/geometry.h"
#include "core/scene/terrain/style_choice.h"

namespace apsis {

bool joins_other_ground(const Entity& entity) {
    return can_be_dressed(entity) && !entity.is<Platform>() && !crumbles(entity);
}

GroundIndex::Indexed::Indexed(const Level& level, std::vector<const Entity*> ground)
    : holder(level.entities()), entities(std::move(ground)) {
    std::erase_if(entities, [](const Entity* entity) { return !joins_other_ground(*entity); });
    std::vector<Box> boxes;
    boxes.reserve(entities.size());
    for (const Entity* entity : entities) boxes.push_back(bounds_of(*entity, level.settings()));
    tree = BoxTree(boxes);
}

void GroundIndex::follow(const Level& level) {
    // With more changes than this share of the level, indexing those again at each edit costs more than a new start.
    constexpr std::size_t entities_for_a_change = 16;
    const std::size_t most_changes = base_.entities.size() / entities_for_a_change;
    std::vector<const Entity*> added;
    removed_.clear();
    const bool are_few =
        EntityList::diff(base_.holder, level.entities(), terrain_kinds, [&](const Entity* before, const Entity* after) {
            if (before) removed_.insert(before);
            if (after) added.push_back(after);
            return std::max(added.size(), removed_.size()) <= most_changes;
        });
    if (!are_few) {
        base_ = {level, level.entities().of(terrain_kinds)};
        added.clear();
        removed_.clear();
    }
    added_ = {level, std::move(added)};
}

std::vector<const Entity*> GroundIndex::near(const Box& area, std::size_t most) const {
    std::vector<const Entity*> found;
    for (const Indexed* indexed : {&added_, &base_}) {
        indexed->tree.query(area, [&](int i) {
            const Entity* entity = indexed->entities[i];
            if (found.size() < most && !removed_.contains(entity)) found.push_back(entity);
            return found.size() < most;
        });
    }
    return found;
}

}  // namespace apsis

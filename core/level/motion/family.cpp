#include "core/level/motion/family.h"

#include <algorithm>
#include <unordered_set>

namespace apsis {

Family::Family(const Level& level) : entities_(level.entities()) {
    for (const Entity* child : entities_.children()) children_[child->parent].push_back(child);
}

const Entity* Family::parent_of(const Entity& entity) const {
    return entity.parent.empty() ? nullptr : entities_.find(entity.parent);
}

std::span<const Entity* const> Family::children_of(const std::string& id) const {
    const auto found = children_.find(id);
    if (found == children_.end()) return {};
    return found->second;
}

std::vector<const Entity*> Family::with_descendants(std::vector<const Entity*> entities) const {
    if (empty()) return entities;
    std::unordered_set<const Entity*> listed(entities.begin(), entities.end());
    for (std::size_t i = 0; i < entities.size(); ++i) {
        for (const Entity* child : children_of(entities[i]->id)) {
            const bool is_new = listed.insert(child).second;
            if (is_new) entities.push_back(child);
        }
    }
    return entities;
}

std::vector<const Entity*> Family::own_movers_of(const Entity& entity) const {
    constexpr double same_place = 0.02;  // In px: an edit rounds each position to a hundredth.
    std::vector<const Entity*> movers;
    for (const Entity* above = parent_of(entity); above && above->is<Mover>(); above = parent_of(*above)) {
        const bool closes_a_ring = above == &entity || std::ranges::count(movers, above) > 0;
        if (closes_a_ring || children_of(above->id).size() > 1 ||
            distance(above->position, entity.position) > same_place)
            break;
        movers.push_back(above);
    }
    return movers;
}

}  // namespace apsis

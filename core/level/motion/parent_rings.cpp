#include "core/level/motion/parent_rings.h"

#include <algorithm>
#include <unordered_set>

#include "core/level/parts.h"

namespace apsis {

const Entity* holder_of(const Level& level, const Entity& entity) {
    if (entity.parent.empty()) return entity.is_part ? instance_holding(level, entity.id) : nullptr;
    const Entity* parent = level.entities().find(entity.parent);
    return parent ? parent : instance_holding(level, entity.parent);
}

std::vector<const Entity*> forebears_of(const Level& level, const Entity& entity) {
    std::vector<const Entity*> forebears;
    std::unordered_set<const Entity*> passed;
    for (const Entity* above = holder_of(level, entity); above && above != &entity && !passed.contains(above);
         above = holder_of(level, *above)) {
        passed.insert(above);
        forebears.push_back(above);
    }
    return forebears;
}

std::vector<std::vector<const Entity*>> rings_above(const Level& level, std::span<const Entity* const> entities) {
    std::vector<std::vector<const Entity*>> rings;
    std::unordered_set<const Entity*> passed;
    for (const Entity* at : entities) {
        std::vector<const Entity*> climb;
        for (; at && !passed.contains(at); at = holder_of(level, *at)) {
            passed.insert(at);
            climb.push_back(at);
        }
        const auto start = std::ranges::find(climb, at);
        if (start != climb.end()) rings.emplace_back(start, climb.end());
    }
    return rings;
}

}  // namespace apsis

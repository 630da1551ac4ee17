#include "editor/view/entity_tree.h"

#include <algorithm>

#include "apsis/box.h"
#include "core/level/motion/parent_rings.h"
#include "core/level/parts.h"

namespace apsis {
namespace {

const Entity* listed_holder_of(const Level& level, const Entity& entity) {
    const Entity* holder = holder_of(level, entity);
    return holder && holder->is_part ? instance_holding(level, holder->id) : holder;
}

}  // namespace

double place_in_list(const Entity& entity) {
    return has_place(entity) ? entity.position.x : Box::endless;
}

EntityTree::EntityTree(const Level& level, const std::vector<const Entity*>& members) {
    for (const Entity* member : members) {
        if (const Entity* holder = listed_holder_of(level, *member)) above_[member] = holder;
    }
    // A ring is cut where a climb comes back to itself.
    std::unordered_map<const Entity*, const Entity*> climbed_from;
    for (const Entity* member : members) {
        const Entity* at = member;
        for (; at && !climbed_from.contains(at); at = above(*at)) climbed_from[at] = member;
        if (at && climbed_from.at(at) == member) above_.erase(at);
    }
    for (const Entity* member : members) {
        const Entity* holder = above(*member);
        (holder ? below_[holder] : roots_).push_back(member);
    }
    for (auto& entry : below_)
        std::ranges::stable_sort(entry.second, {}, [](const Entity* child) { return place_in_list(*child); });
}

std::span<const Entity* const> EntityTree::below(const Entity& entity) const {
    const auto found = below_.find(&entity);
    if (found == below_.end()) return {};
    return found->second;
}

const Entity* EntityTree::above(const Entity& entity) const {
    const auto found = above_.find(&entity);
    return found == above_.end() ? nullptr : found->second;
}

const Entity& EntityTree::namesake_of(const Entity& root) const {
    const Entity* at = &root;
    while (at->is<Mover>() && !below(*at).empty()) at = below(*at).front();
    return *at;
}

}  // namespace apsis

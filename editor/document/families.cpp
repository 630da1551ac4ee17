#include "editor/document/families.h"

#include <unordered_set>

#include "core/level/motion/parent_rings.h"
#include "core/level/parts.h"

namespace apsis {
namespace {

std::vector<const Entity*> own_movers_of_all(const Family& family, const std::vector<const Entity*>& entities) {
    std::vector<const Entity*> movers;
    for (const Entity* entity : entities) std::ranges::copy(family.own_movers_of(*entity), std::back_inserter(movers));
    return movers;
}

Selection joined_by(Selection selection, const std::vector<const Entity*>& entities) {
    for (const Entity* entity : entities) selection.insert(entity->key());
    return selection;
}

}  // namespace

std::vector<const Entity*> dependants_of(const Level& level, const Family& family, const Entity& entity) {
    if (entity.twin > 0) return {};
    const std::span<const Entity* const> children = family.children_of(entity.id);
    std::vector<const Entity*> dependants(children.begin(), children.end());
    if (entity.is<Instance>()) {
        std::ranges::copy_if(parts_of(level, entity.id), std::back_inserter(dependants),
                             [](const Entity* part) { return part->parent.empty(); });
    }
    return dependants;
}

std::vector<const Entity*> with_dependants(const Level& level, const Family& family,
                                           std::vector<const Entity*> entities) {
    if (family.empty()) return entities;
    // Only what has a carrier can be come to again.
    std::unordered_set<const Entity*> listed;
    for (const Entity* entity : entities) {
        if (entity->is_part || !entity->parent.empty()) listed.insert(entity);
    }
    for (std::size_t i = 0; i < entities.size(); ++i) {
        for (const Entity* child : dependants_of(level, family, *entities[i])) {
            const bool is_new = listed.insert(child).second;
            if (is_new) entities.push_back(child);
        }
    }
    return entities;
}

std::vector<const Entity*> with_families(const Level& level, const Family& family,
                                         std::vector<const Entity*> entities) {
    std::vector<const Entity*> movers = own_movers_of_all(family, entities);
    entities = with_dependants(level, family, std::move(entities));
    if (movers.empty()) return entities;
    std::unordered_set<const Entity*> listed(entities.begin(), entities.end());
    for (const Entity* mover : movers) {
        const bool is_new = listed.insert(mover).second;
        if (is_new) entities.push_back(mover);
    }
    return entities;
}

Selection with_families(const Level& level, const Selection& selection) {
    const Family family(level);
    if (family.empty() || selection.size() == level.entities().size()) return selection;
    return joined_by(selection, with_families(level, family, entities_of(level, selection)));
}

Selection with_own_movers(const Level& level, const Selection& selection) {
    const Family family(level);
    if (family.empty()) return selection;
    return joined_by(selection, own_movers_of_all(family, entities_of(level, selection)));
}

Selection heads_of_families(const Level& level, const Selection& selection) {
    const Family family(level);
    if (family.empty()) return selection;
    Selection heads = selection;
    for (const Entity* mover : own_movers_of_all(family, entities_of(level, selection))) heads.erase(mover->key());
    std::vector<const Entity*> children;
    for (const Entity* head : entities_of(level, heads))
        std::ranges::copy(dependants_of(level, family, *head), std::back_inserter(children));
    for (const Entity* follower : with_dependants(level, family, std::move(children))) heads.erase(follower->key());
    // A ring has no head.
    return heads.empty() ? selection : heads;
}

const Entity& with_its_motion(const Family& family, const Entity& entity) {
    const std::vector<const Entity*> movers = family.own_movers_of(entity);
    return movers.empty() ? entity : *movers.back();
}

void hand_children_up(Level& level, const Selection& leaving) {
    const Level before = level;
    const Family family(before);
    if (family.empty()) return;
    const auto stays = [&](const Entity* entity) {
        return !leaving.contains(entity->key()) && !(entity->is_part && leaving.contains({instance_id_in(entity->id)}));
    };
    EntityList::Hint hint;
    for (const Entity* child : with_dependants(before, family, entities_of(before, leaving))) {
        // A part is made again with the right parent.
        const Entity* parent = child->is_part || !stays(child) ? nullptr : family.parent_of(*child);
        if (!parent || stays(parent)) continue;
        const std::vector<const Entity*> forebears = forebears_of(before, *child);
        const auto heir = std::ranges::find_if(forebears, stays);
        level.change(child->key(), hint, [&](Entity& e) { set_parent(e, heir == forebears.end() ? "" : (*heir)->id); });
    }
}

void set_parent(Entity& entity, const std::string& parent) {
    entity.parent = parent;
    if (parent.empty()) entity.keeps_angle = false;
    std::erase_if(entity.extras, [](const Extra& extra) { return extra.key == "parent"; });
}

}  // namespace apsis

#include "editor/document/parent_edits.h"

#include <fmt/core.h>

#include "core/base/text.h"
#include "core/check/validators.h"
#include "core/level/kind_fields.h"
#include "core/level/motion/parent_rings.h"
#include "core/level/settle.h"
#include "editor/document/edits.h"
#include "editor/document/families.h"

namespace apsis {
namespace {

std::string quoted_name_of(const Entity& entity) {
    return in_quotes(display_name(entity));
}

std::ptrdiff_t count_loose_ground(const Level& level) {
    Problems problems;
    check_parents(level, Report(problems));
    return std::ranges::count(problems, "loose_ground", &Problem::code);
}

std::vector<const Entity*> with_its_forebears(const Level& level, const Entity& entity) {
    std::vector<const Entity*> line = forebears_of(level, entity);
    line.insert(line.begin(), &entity);
    return line;
}

/// `line` is the parent that is wanted, and its forebears.
Result<> refuse_ring(const std::vector<const Entity*>& line, const Selection& children) {
    const auto child = std::ranges::find_if(line, [&](const Entity* above) { return children.contains(above->key()); });
    if (child == line.end()) return {};
    if (child == line.begin()) return fail(quoted_name_of(**child) + " cannot be its own parent.");
    return fail(fmt::format("That would make a ring: {} is already carried by {}.", quoted_name_of(*line.front()),
                            quoted_name_of(**child)));
}

void put_under(Level& level, const Selection& children, const std::string& parent) {
    change_entities(level, children, [&](Entity& entity) {
        if (has_place(entity)) set_parent(entity, parent);
    });
}

}  // namespace

Result<> change_parent(Level& level, const Selection& children, const std::string& parent) {
    if (parent.empty()) {
        put_under(level, children, parent);
        return {};
    }
    const Level before = level;
    const Entity* wanted = before.entities().find(parent);
    if (!wanted) return fail("No entity has the id " + in_quotes(parent) + ".");
    const auto is_placed = [](const Entity* entity) { return has_place(*entity); };
    if (!is_placed(wanted) || std::ranges::none_of(entities_of(before, children), is_placed))
        return fail("A wire has no place, so it can be no parent and no child.");
    const std::vector<const Entity*> line = with_its_forebears(before, *wanted);
    if (Result<> ringless = refuse_ring(line, children); !ringless) return ringless;

    Level changed = before;
    put_under(changed, children, parent);
    const bool may_roam = std::ranges::any_of(line, [](const Entity* above) { return info_of(above->kind).roams; });
    if (may_roam && count_loose_ground(settled(before, changed)) > count_loose_ground(before))
        return fail("What can be stood on or climbed cannot be carried by a crate, a ball or an enemy.");
    level = std::move(changed);
    return {};
}

Result<> make_children(Level& level, const Selection& selection, const std::string& parent) {
    const Family family(level);
    const Selection heads = heads_of_families(level, selection);
    // A ring is refused in the name of what was chosen, and not of its mover.
    if (const Entity* wanted = level.entities().find(parent)) {
        if (Result<> ringless = refuse_ring(with_its_forebears(level, *wanted), heads); !ringless) return ringless;
    }
    Selection children;
    for (const Entity* head : entities_of(level, heads)) {
        const bool moves_it_already = std::ranges::count(family.own_movers_of(*head), parent, &Entity::id) > 0;
        if (!moves_it_already) children.insert(with_its_motion(family, *head).key());
    }
    return children.empty() ? Result<>() : change_parent(level, children, parent);
}

void release_from_parents(Level& level, const Selection& selection) {
    const Family family(level);
    Selection released;
    for (const Entity* entity : entities_of(level, selection)) {
        const Entity& highest = with_its_motion(family, *entity);
        if (!entity->parent.empty()) released.insert(highest.parent.empty() ? entity->key() : highest.key());
    }
    put_under(level, released, "");
}

std::string news_of_parents(const Level& before, const Level& after, const Selection& selection) {
    if (Family(after).empty() && Family(before).empty()) return "";
    const auto parent_before = [&](const Entity& entity) {
        const Entity* old = before.entities().find(entity.key());
        return old ? old->parent : "";
    };
    std::vector<const Entity*> changed = entities_of(after, with_own_movers(after, selection));
    std::erase_if(changed, [&](const Entity* entity) {
        const bool came_with_its_parent = !entity->parent.empty() && !before.entities().find(entity->parent);
        return came_with_its_parent || entity->parent == parent_before(*entity);
    });
    if (changed.empty()) return "";
    const Entity& first = *changed.front();
    const bool is_released = first.parent.empty();
    const Entity* parent = before.entities().find(is_released ? parent_before(first) : first.parent);
    if (!parent) return "";
    const std::string who =
        changed.size() == 1 ? quoted_name_of(first) + " is" : fmt::format("{} things are", changed.size());
    return fmt::format("{} {} carried by {}", who, is_released ? "no longer" : "now", quoted_name_of(*parent));
}

}  // namespace apsis

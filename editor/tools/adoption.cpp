#include "editor/tools/adoption.h"

#include "core/level/geometry.h"
#include "core/level/kind_table.h"
#include "core/level/parts.h"
#include "core/math/region.h"
#include "editor/document/clip.h"
#include "editor/document/edits.h"
#include "editor/document/families.h"
#include "editor/document/following.h"
#include "editor/document/parent_edits.h"
#include "editor/tools/snapping.h"

namespace apsis {
namespace {

/// In px. What stands, or is ground itself, must all but touch. A pickup or a sign hovers, by up to two usual players.
constexpr double touching_gap = 6;
constexpr double hovering_gap = 64;

/// Each is looked at in every frame of a drag. So many are a piece of the level, which brings its own ground.
constexpr std::size_t most_things_adopted = 1000;

/// An upright door or a button would take its children away into the ground.
bool is_floor(const Entity& entity) {
    const auto* door = entity.as<Door>();
    return is_terrain(entity) || entity.is<Platform>() || (door && door->is_ledge());
}

bool adopts(const Entity& floor) {
    return pull_of(floor) || floor.is<Platform>() || !floor.parent.empty();
}

bool can_be_adopted(const Entity& entity, const Settings& settings) {
    if (entity.is<Instance>()) {
        const Prefab* prefab = prefab_of(entity, settings);
        return prefab && can_stand(prefab->level);
    }
    const bool has_a_place_of_its_own =
        is_gravity_source(entity) || kinds_of<Room, CameraZone, Mover, Tiles>.contains(entity);
    return has_place(entity) && !has_a_place_of_its_own && is_seen_where_placed(entity, settings);
}

/// Something that may lie on a floor.
class Lodger {
public:
    Lodger(const Entity& entity, const Settings& settings)
        : entity_(entity),
          settings_(settings),
          bounds_(bounds_of(entity, settings)),
          foothold_(foothold_of(entity, settings)),
          is_stood_(stands(entity) || entity.is<Instance>()) {}

    double reach() const { return is_stood_ || is_floor(entity_) ? touching_gap : hovering_gap; }
    const Box& bounds() const { return bounds_; }

    /// How far its foothold is from the floor, if it comes within `gap` of that.
    std::optional<double> height_over(const Entity& floor, double gap) const {
        if (!fits_on(floor)) return std::nullopt;
        PointLists rings = polygon_rings(floor, settings_);
        if (rings.empty()) rings = silhouette_of(floor, settings_);
        const Vec2 under = nearest_within(rings, foothold_);
        const double height = distance(under, foothold_);
        const bool is_near =
            height <= gap || distance(nearest_within(silhouette_of(entity_, settings_), under), under) <= gap;
        return is_near ? std::optional(height) : std::nullopt;
    }

private:
    /// A wall or a backdrop that is larger than a planet does not lie on it, but an ocean round it does.
    bool fits_on(const Entity& floor) const {
        const bool is_its_ocean = entity_.is<Water>() && entity_.position == floor.position;
        return is_stood_ || is_its_ocean || length(bounds_.size()) <= length(bounds_of(floor, settings_).size());
    }

    const Entity& entity_;
    const Settings& settings_;
    Box bounds_;
    Vec2 foothold_;
    bool is_stood_;
};

/// An instance that has just been added may spell its prefab's path in a way that the level does not know yet.
Level with_new_prefabs_linked(const Edit& edit) {
    Level level = edit.level;
    const bool has_unlinked = std::ranges::any_of(entities_of(edit.level, edit.selection), [&](const Entity* entity) {
        return entity->is<Instance>() && !prefab_of(*entity, edit.level.settings());
    });
    if (has_unlinked) link_prefabs(level);
    return level;
}

class Adopter {
public:
    Adopter(Edit& edit, const Editing& editing)
        : edit_(edit),
          editing_(editing),
          before_(edit.is_posed ? editing.document.posed() : editing.document.committed()),
          placed_(with_new_prefabs_linked(edit)),
          family_(placed_) {}

    void adopt() {
        std::vector<const Entity*> heads = entities_of(placed_, heads_of_families(placed_, edit_.selection));
        std::erase_if(heads, [&](const Entity* head) { return !can_be_adopted(*head, placed_.settings()); });
        if (heads.empty()) return;
        moved_ = with_all_that_follows(placed_, edit_.selection);
        for (const Entity* head : heads) rehouse(*head);
    }

private:
    void rehouse(const Entity& entity) {
        const Entity& child = with_its_motion(family_, entity);
        const Entity* parent = family_.parent_of(child);
        const Entity* old = before_.entities().find(entity.key());
        if (!child.parent.empty() && !may_leave(old, parent)) return;

        const Entity* floor = floor_under(entity, parent);
        const bool is_adopted = floor && adopts(*floor);
        const bool stays = (floor && floor == parent) || (!is_adopted && (!old || !parent));
        if (stays) return;
        // A parent that would be refused is no parent.
        const Result<> adopted = change_parent(edit_.level, {child.key()}, is_adopted ? floor->id : "");
        if (!adopted) change_entity(edit_.level, child.key(), [](Entity& e) { set_parent(e, ""); });
    }

    /// Whether it has its parent by lying on it. `old` is null for a copy, which may leave any floor for another.
    bool may_leave(const Entity* old, const Entity* parent) const {
        if (!parent || !is_floor(*parent)) return false;
        return !old || (adopts(*parent) && Lodger(*old, before_.settings()).height_over(*parent, hovering_gap));
    }

    /// The nearest, or null. The parent counts even on a hidden layer.
    const Entity* floor_under(const Entity& entity, const Entity* parent) const {
        const Lodger lodger(entity, placed_.settings());
        std::vector<const Entity*> floors;
        if (parent) floors.push_back(parent);
        for (const Entity* shown : editing_.stage().within(lodger.bounds().grown(lodger.reach()))) {
            const Entity* near = moved_.contains(shown->key()) ? nullptr : placed_.entities().find(shown->key());
            const bool is_its_own_part = near && near->is_part && moved_.contains({instance_id_in(near->id)});
            if (near && near != parent && near->twin == 0 && !is_its_own_part && is_floor(*near))
                floors.push_back(near);
        }
        if (std::ranges::none_of(floors, [](const Entity* floor) { return adopts(*floor); })) return nullptr;

        const Entity* nearest = nullptr;
        double least = Box::endless;
        for (const Entity* floor : floors) {
            const double height = lodger.height_over(*floor, lodger.reach()).value_or(Box::endless);
            if (height >= least) continue;
            least = height;
            nearest = floor;
        }
        return nearest;
    }

    Edit& edit_;
    const Editing& editing_;
    const Level& before_;
    const Level placed_;  ///< With no parent changed yet.
    const Family family_;
    Selection moved_;  ///< None of these is a floor for another.
};

}  // namespace

void adopt_where_set_down(Edit& edit, const Editing& editing) {
    if (edit.selection.size() <= most_things_adopted) Adopter(edit, editing).adopt();
}

}  // namespace apsis

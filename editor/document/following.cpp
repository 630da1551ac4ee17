#include "editor/document/following.h"

#include <unordered_set>

#include "core/level/geometry.h"
#include "core/level/kind_table.h"
#include "core/level/motion/parent_rings.h"
#include "core/level/motion/shift.h"
#include "core/level/parts.h"
#include "core/math/polygon.h"
#include "editor/document/edits.h"
#include "editor/document/families.h"

namespace apsis {
namespace {

/// A distance from the middle of something that has been resized. Inside, it keeps its share; outside, its height.
double stretched_distance(double from_middle, double old_half, double new_half) {
    if (std::abs(from_middle) < old_half) return from_middle * new_half / old_half;
    return from_middle + std::copysign(1.0, from_middle) * (new_half - old_half);
}

Vec2 stretched_round(Vec2 from_middle, double old_radius, double new_radius) {
    return normalized(from_middle) * stretched_distance(length(from_middle), old_radius, new_radius);
}

/// How many times its old size something is. A faulty size counts as unchanged.
double growth_between(double old, double now) {
    return old > 0 && now > 0 ? now / old : 1;
}

bool has_been_mirrored(const Entity& old, const Entity& now) {
    return old.is<Instance>() && old.as<Instance>()->flipped != now.as<Instance>()->flipped;
}

/// Where a point of an entity's own space is once that has been resized.
Vec2 on_resized(const Entity& old, const Entity& now, Vec2 point) {
    if (const auto* instance = old.as<Instance>()) {
        const double growth = growth_between(instance->scale, now.as<Instance>()->scale);
        return scaled(point, {has_been_mirrored(old, now) ? -growth : growth, growth});
    }
    if (const auto* ground = old.as<Ground>()) {
        const Vec2 scale = now.as<Ground>()->scale;
        return scaled(point, {growth_between(ground->scale.x, scale.x), growth_between(ground->scale.y, scale.y)});
    }
    if (const std::optional<double> radius = radius_of(old))
        return stretched_round(point, *radius, radius_of(now).value_or(*radius));
    const std::optional<TurnedBox> was = box_of(old);
    const std::optional<TurnedBox> is = box_of(now);
    if (!was || !is) return point;
    return {stretched_distance(point.x, was->half.x, is->half.x), stretched_distance(point.y, was->half.y, is->half.y)};
}

/// How far along a path each of its points is.
std::vector<double> distances_along(const Points& path) {
    std::vector<double> distances{0};
    for (std::size_t i = 1; i < path.size(); ++i)
        distances.push_back(distances.back() + distance(path[i - 1], path[i]));
    return distances;
}

/// A point of a line well keeps its share of the way along the path, and its height over the surface.
Shift shift_along_line(const Entity& old, const Entity& now, Vec2 point) {
    const Points was = without_repeats(path_of(old), false);
    const Points is = without_repeats(path_of(now), false);
    const PathPoint near = nearest_on_path(was, false, point);
    const Vec2 height = stretched_round(point - near.point, pull_of(old)->radius, pull_of(now)->radius);
    if (was == is) return Shift::by(near.point + height - point);
    if (was.size() < 2 || is.size() < 2) return Shift::by(is.front() + height - point);

    const std::vector<double> old_marks = distances_along(was);
    const std::vector<double> marks = distances_along(is);
    const double share = (old_marks[near.segment] + distance(was[near.segment], near.point)) / old_marks.back();
    const double along = share * marks.back();
    const auto end =
        static_cast<std::size_t>(std::lower_bound(marks.begin() + 1, marks.end() - 1, along) - marks.begin());
    const Vec2 heading = normalized(is[end] - is[end - 1]);
    const Vec2 turn = unrotated(heading, normalized(was[near.segment + 1] - was[near.segment]));
    const Vec2 arrival = is[end - 1] + heading * (along - marks[end - 1]) + rotated(height, turn);
    return Shift::about(point, tidy(angle_of(turn)), arrival - point);
}

/// What takes a child along, now that its parent is `now`.
Shift shift_of_child(const Entity& old, const Entity& now, const Entity& child, const Settings& settings) {
    const Vec2 foothold = foothold_of(child, settings);
    if (old.is<LineWell>() && old.kind != now.kind) return shift_along_line(old, now, foothold);
    Vec2 local = old.pose().to_local(foothold);
    if (old.kind != now.kind) local = on_resized(old, now, local);
    const double mirroring = has_been_mirrored(old, now) ? 2 * (old.angle - child.angle) : 0;
    return Shift::about(foothold, now.angle - old.angle + mirroring, now.pose().to_world(local) - foothold);
}

/// Gives an entity a position and a turn, but for what the edit has changed since it was `old`.
void follow_to(Entity& entity, const Entity& old, Vec2 position, double degrees) {
    constexpr double rounding_noise = 1e-6;  // px. A position that has not moved is not rounded.
    const bool moves = entity.position == old.position && distance(position, old.position) > rounding_noise;
    const Vec2 place = moves ? tidy(position) : entity.position;
    if (degrees != 0 && entity.angle == old.angle && !entity.keeps_angle) turn_about(entity, entity.position, degrees);
    entity.position = place;
}

bool is_part_of_instance(const Entity& entity, const Entity& instance) {
    return entity.is_part && instance_id_in(entity.id) == instance.id;
}

class FamilyFollower {
public:
    FamilyFollower(Level& level, const Level& before, const Family& family)
        : level_(level), edited_(level), before_(before), family_(family) {}

    /// Parents come before their children.
    void follow(const std::vector<const Entity*>& changed) {
        const std::vector<const Entity*> involved = with_dependants(before_, family_, changed);
        const std::unordered_set<const Entity*> is_involved(involved.begin(), involved.end());
        std::vector<const Entity*> highest;
        std::ranges::copy_if(changed, std::back_inserter(highest),
                             [&](const Entity* entity) { return !is_involved.contains(holder_of(before_, *entity)); });
        for (const Entity* old : with_dependants(before_, family_, std::move(highest))) bring_children(*old);
        for (const Entity* old : changed) bring_own_movers(*old);
    }

private:
    /// An instance places each of its parts, whatever the part's parent.
    std::vector<const Entity*> directly_moved_by(const Entity& parent) const {
        std::vector<const Entity*> children = dependants_of(before_, family_, parent);
        if (!parent.is<Instance>() || parent.twin > 0) return children;
        std::erase_if(children, [&](const Entity* child) { return is_part_of_instance(*child, parent); });
        std::ranges::copy(parts_of(before_, parent.id), std::back_inserter(children));
        return children;
    }

    void bring_children(const Entity& old) {
        const std::vector<const Entity*> children = directly_moved_by(old);
        const Entity* found = children.empty() ? nullptr : level_.entities().find(old.key());
        if (!found || found->kind.index() != old.kind.index()) return;
        const Entity now = *found;
        if (now.position == old.position && now.angle == old.angle && now.kind == old.kind) return;
        for (const Entity* child : children) {
            if (!has_place(*child)) continue;
            const Shift shift = shift_of_child(old, now, *child, before_.settings());
            change_entity(level_, child->key(), [&](Entity& entity) {
                follow_to(entity, *child, shift.moved(child->position), shift.degrees);
            });
            if (is_part_of_instance(*child, old)) grow_part(*child, old, now);
        }
    }

    /// The part will be made again, but what stands on it must know its new size now.
    void grow_part(const Entity& part, const Entity& old, const Entity& now) {
        const double growth = growth_between(old.as<Instance>()->scale, now.as<Instance>()->scale);
        if (growth == 1) return;
        change_entity(level_, part.key(), [&](Entity& entity) {
            scale_about(entity, foothold_of(entity, before_.settings()), {growth, growth});
        });
    }

    void bring_own_movers(const Entity& old) {
        const Entity* edited = edited_.entities().find(old.key());
        for (const Entity* mover : family_.own_movers_of(old)) {
            const Entity* left = edited_.entities().find(mover->key());
            if (!left || (edited->position == old.position && edited->angle == old.angle)) continue;
            Entity moved = *left;
            follow_to(moved, *mover, level_.entities().find(old.key())->position, edited->angle - old.angle);
            level_.put(std::move(moved));
        }
    }

    Level& level_;
    const Level edited_;  ///< As the edit left it.
    const Level& before_;
    const Family& family_;
};

}  // namespace

void bring_families_along(Level& level, const Level& before) {
    const Family family(before);
    if (family.empty()) return;
    std::vector<const Entity*> changed;
    EntityList::diff(before.entities(), level.entities(), any_kind, [&](const Entity* old, const Entity* now) {
        if (!old || !now) return true;
        const bool has_family = !old->parent.empty() || old->is<Instance>() || !family.children_of(old->id).empty();
        if (has_family) changed.push_back(old);
        return true;
    });
    FamilyFollower(level, before, family).follow(changed);
}

double half_height_of(const Entity& entity, const Settings& settings) {
    const std::optional<TurnedBox> box = box_of(entity);
    return box ? box->half.y : radius_of(entity).value_or(settings.player.height / 2);
}

Vec2 foothold_of(const Entity& entity, const Settings& settings) {
    if (info_of(entity.kind).standing.of(entity) != Standing::floats)
        return entity.pose().to_world(Vec2{0, half_height_of(entity, settings)});
    const bool may_lie_off_its_position = kinds_of<Solid, Ground, Tiles>.contains(entity);
    const Box bounds = may_lie_off_its_position ? bounds_of(entity, settings) : Box{};
    return bounds.empty() ? entity.position : bounds.centre();
}

}  // namespace apsis

#include "core/scene/situation.h"

#include <algorithm>

#include "core/level/geometry.h"
#include "core/level/typing.h"
#include "core/scene/moment.h"
#include "core/sim/surfaces/ladders.h"

namespace apsis {

const GravityField& GravityCache::of(const Level& level) {
    const bool is_unchanged = level.settings().gravity == level_.settings().gravity &&
                              EntityList::same(level_.entities(), level.entities(), source_kinds);
    if (!is_unchanged) field_ = GravityField(level);
    level_ = level;
    return field_;
}

bool is_situated(const Entity& entity) {
    return kinds_of<Pickup, Door, Ladder, Water>.contains(entity);
}

TurnedBox upright_box_of(const Entity& entity, const LookContext& situation) {
    const TurnedBox box = *box_of(entity);
    const Vec2 up = side_toward(box, normalized(situation.up, box.pose.up()));
    const bool lies_on_a_side = std::abs(dot(up, box.pose.turn)) > std::abs(dot(up, box.pose.up()));
    return {{box.pose.position, right_of(up)}, lies_on_a_side ? Vec2{box.half.y, box.half.x} : box.half};
}

void Situations::follow(const Level& level) {
    if (&level.settings() == &level_.settings() && level.entities().chunks() == level_.entities().chunks()) return;
    level_ = level;
    is_gravity_current_ = false;
    are_wires_current_ = false;
}

LookContext Situations::of(const Entity& entity, const Moment* moment) {
    if (entity.is<Pickup>()) return {.is_key = is_key(entity)};
    if (entity.is<Door>()) return {.has_lock = has_lock(entity)};
    if (!moment) return {.up = normalized(-gravity().at(entity.position).source_pull, {})};

    const DynamicState& dynamic = moment->after.dynamic;
    const Shift shift = dynamic.frames.shift(moment->frame_of(entity));
    const Vec2 pull = moment->compiled.gravity_at(dynamic, shift.moved(entity.position)).source_pull;
    const Vec2 up = shift.unturned(normalized(-pull, {}));
    if (dynamic.frames.empty() || up == Vec2{}) return {.up = up};
    // Moving gravity is a little different in each tick. Only the side that is on top shows, so the look can be kept.
    return {.up = side_toward({entity.pose()}, up)};
}

const GravityField& Situations::gravity() {
    if (is_gravity_current_) return gravity_.last();
    is_gravity_current_ = true;
    return gravity_.of(level_);
}

bool Situations::looks_like_key(const Entity& entity) {
    return is_key(entity) && !entity.as<Pickup>()->grants && !type_of(entity);
}

bool Situations::is_key(const Entity& entity) {
    if (!entity.is<Pickup>()) return false;
    list_wire_ends();
    return std::ranges::binary_search(wire_starts_, entity.id);
}

bool Situations::has_lock(const Entity& door) {
    list_wire_ends();
    const auto is_pickup = [&](const std::string& id) {
        const Entity* start = level_.entities().find(id);
        return start && start->is<Pickup>();
    };
    const auto [first, last] = wires_to_.equal_range(door.id);
    return std::any_of(first, last, [&](const auto& end) { return std::ranges::any_of(end.second.from, is_pickup); });
}

void Situations::list_wire_ends() {
    if (are_wires_current_) return;
    are_wires_current_ = true;
    if (!EntityList::same(wired_, level_.entities(), kinds_of<Wire>)) {
        wire_starts_.clear();
        wires_to_.clear();
        for (const Entity* entity : level_.entities().of(kinds_of<Wire>)) {
            const Wire& wire = *entity->as<Wire>();
            wire_starts_.insert(wire_starts_.end(), wire.from.begin(), wire.from.end());
            for (const std::string& id : wire.to) wires_to_.emplace(id, wire);
        }
        std::ranges::sort(wire_starts_);
    }
    wired_ = level_.entities();
}

}  // namespace apsis

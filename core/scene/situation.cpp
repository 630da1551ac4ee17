#include "core/scene/situation.h"

#include <algorithm>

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
    return kinds_of<Pickup, Ladder, Water>.contains(entity);
}

void Situations::follow(const Level& level) {
    if (&level.settings() == &level_.settings() && level.entities().chunks() == level_.entities().chunks()) return;
    level_ = level;
    is_gravity_current_ = false;
    are_wires_current_ = false;
}

Situation Situations::of(const Entity& entity, const Moment* moment) {
    if (entity.is<Pickup>()) return {.is_key = std::ranges::binary_search(wire_starts(), entity.id)};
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

const Names& Situations::wire_starts() {
    if (are_wires_current_) return wire_starts_;
    are_wires_current_ = true;
    if (!EntityList::same(wired_, level_.entities(), kinds_of<Wire>)) {
        wire_starts_.clear();
        for (const Entity* wire : level_.entities().of(kinds_of<Wire>))
            wire_starts_.insert(wire_starts_.end(), wire->as<Wire>()->from.begin(), wire->as<Wire>()->from.end());
        std::ranges::sort(wire_starts_);
    }
    wired_ = level_.entities();
    return wire_starts_;
}

}  // namespace apsis

#include "editor/tools/seen_mover.h"

#include "editor/document/course_edits.h"
#include "editor/document/edits.h"

namespace apsis {

Timetable SeenMover::timetable_with(const std::function<void(Mover&)>& change) const {
    Entity changed = entity;
    change(*changed.as<Mover>());
    return Timetable(changed);
}

Vec2 SeenMover::swing_arm() const {
    constexpr double least_pixels = 70;  // On a shorter arm, the handles of a swing would crowd each other.
    return normalized(arm, -screen_up) * std::max(length(arm) + clearance, least_pixels * pixel);
}

Handle::Reshape SeenMover::reshaping_course(std::function<void(Mover&, Vec2, const Snap&)> change) const {
    return [key = entity.key(), change = std::move(change)](Level& level, Vec2 to, const Snap& snap) {
        keep_course(level, key, [&](Level& changed) {
            change_entity(changed, key, [&](Entity& mover) { change(*mover.as<Mover>(), to, snap); });
        });
    };
}

void add_on_stalk(Handles& handles, Vec2 from, Handle handle) {
    handles.push_back({.name = "stalk", .style = Handle::Style::frame, .at = handle.at, .rings = {{from, handle.at}}});
    handles.push_back(std::move(handle));
}

}  // namespace apsis

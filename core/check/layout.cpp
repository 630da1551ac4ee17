#include <fmt/core.h>
#include "core/base/text.h"
#include "core/check/report.h"
#include "core/level/geometry.h"
#include "core/sim/gravity/gravity_field.h"
#include "core/sim/terrain/terrain.h"

namespace apsis {
namespace {

/// The fixed ground or the shut door that a point lies inside.
const Entity* solid_at(const Level& level, Vec2 point) {
    for (const Entity* entity : level.entities().of(terrain_kinds | kinds_of<Door>)) {
        if (entity->is<Door>() && box_of(*entity)->contains(point)) return entity;
        if (!is_terrain(*entity) || !bounds_of(*entity, level.settings()).contains(point)) continue;
        if (Terrain({&entity, 1}, level.settings()).contains(point)) return entity;
    }
    return nullptr;
}

/// Whether something is to walk there. A spawn that is thrown may be meant to drift.
bool needs_gravity(const Entity& entity) {
    return !entity.is<Spawn>() || entity.as<Spawn>()->velocity == Vec2{};
}

}  // namespace

void check_spawn_is_clear(const Level& level, const Report& report) {
    const Entity* spawn = level.entities().first_of(kinds_of<Spawn>);
    const Entity* solid = spawn ? solid_at(level, spawn->position) : nullptr;
    if (!solid) return;
    report.about(*spawn).warning("in_ground", "position",
                                 fmt::format("The spawn is inside {}, so the player starts somewhere else.",
                                             solid->is<Door>() ? "a door" : "the ground"));
}

void check_rooms(const Level& level, const Report& report) {
    const std::vector<const Entity*> rooms = level.entities().of(kinds_of<Room>);
    if (rooms.size() > 10'000)
        return report.error("too_complex", "", "The level has more rooms than the limit of 10,000.");
    std::vector<Box> boxes;
    boxes.reserve(rooms.size());
    for (const Entity* room : rooms) boxes.push_back(box_of(*room)->bounds().grown(-0.25));
    const BoxTree index(boxes);
    for (int i = 0; i < std::ssize(rooms); ++i) {
        int first = i;
        index.query(boxes[i], [&](int other) { first = std::min(first, other); });
        if (first == i) continue;
        report.about(*rooms[i]).warning(
            "rooms_overlap", "",
            fmt::format("It overlaps the room {}, so the camera there depends on the way in.",
                        in_quotes(rooms[first]->name.empty() ? rooms[first]->id : rooms[first]->name)));
    }
}

void check_gravity(const Level& level, const Report& report) {
    if (level.settings().gravity != Vec2{}) return;
    const GravityField field(level);
    if (field.sources().empty()) {
        report.warning("no_gravity", "gravity", "The level has no gravity and no well or zone, so nothing falls.");
        return;
    }
    if (std::ranges::any_of(field.sources(), [](const GravitySource& source) { return !source.reach(); })) return;
    for (const Entity* each : level.entities().of(kinds_of<Spawn, Checkpoint, Enemy, Ground>)) {
        const Entity& entity = *each;
        if (!needs_gravity(entity)) continue;
        const std::optional<GroundEnds> ends = ends_of(entity, level.settings());
        const Vec2 place = entity.pose().to_world(ends ? lerp((*ends)[0], (*ends)[1], 0.5) : Vec2{});
        if (field.at(place).source == no_source)
            report.about(entity).warning("no_gravity", "position",
                                         "No gravity reaches it, so nothing can stand there.");
    }
}

}  // namespace apsis

#include <fmt/core.h>

#include "core/base/text.h"
#include "core/check/validators.h"
#include "core/level/geometry.h"
#include "core/level/kind_table.h"
#include "core/sim/gravity/gravity_field.h"
#include "core/sim/terrain/terrain.h"

namespace apsis {
namespace {

/// The fixed ground or the shut door that a point lies inside.
const Entity* solid_at(const Level& level, Vec2 point) {
    for (const Entity* entity : level.entities().of(kinds_with(&KindInfo::is_terrain) | kinds_of<Door>)) {
        if (entity->is<Door>() && box_of(*entity)->contains(point)) return entity;
        if (!is_terrain(*entity) || !bounds_of(*entity, level.settings()).contains(point)) continue;
        if (Terrain({&entity, 1}, level.settings()).contains(point)) return entity;
    }
    return nullptr;
}

/// Where something is to stand: on the middle of a ground block's top, and otherwise at the entity's position.
Vec2 standing_point(const Entity& entity, const Settings& settings) {
    const std::optional<GroundEnds> ends = ends_of(entity, settings);
    return ends ? entity.pose().to_world(lerp((*ends)[0], (*ends)[1], 0.5)) : entity.position;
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
    constexpr std::size_t most_rooms = 10'000;  // Rooms that all overlap are compared in pairs.
    if (rooms.size() > most_rooms)
        return report.error("too_complex", "", "The level has more rooms than the limit of 10,000.");
    std::vector<Box> boxes;
    boxes.reserve(rooms.size());
    for (const Entity* room : rooms) boxes.push_back(box_of(*room)->bounds().grown(-room_overlap_tolerance));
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
    for (const Entity* entity : level.entities().of(kinds_with(&KindInfo::needs_gravity))) {
        if (!info_of(entity->kind).needs_gravity.of(*entity)) continue;
        if (field.at(standing_point(*entity, level.settings())).source != no_source) continue;
        report.about(*entity).warning("no_gravity", "position", "No gravity reaches it, so nothing can stand there.");
    }
}

}  // namespace apsis

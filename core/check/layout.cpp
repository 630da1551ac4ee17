#include <fmt/core.h>
#include "core/base/text.h"
#include "core/check/report.h"
#include "core/check/seams.h"
#include "core/level/geometry.h"
#include "core/sim/gravity/gravity_field.h"
#include "core/sim/terrain/terrain.h"

namespace apsis {
namespace {

/// The fixed ground or the shut door that a point lies inside.
const Entity* solid_at(const Level& level, Vec2 point) {
    for (const Entity& entity : level.entities()) {
        if (entity.is<Door>() && box_of(entity)->contains(point)) return &entity;
        if (!is_terrain(entity) || !bounds_of(entity, level.settings()).contains(point)) continue;
        if (Terrain(Level(level.settings(), {entity})).contains(point)) return &entity;
    }
    return nullptr;
}

void check_spawn_is_clear(const Level& level, const Report& report) {
    const auto spawn =
        std::find_if(level.entities().begin(), level.entities().end(), [](const Entity& e) { return e.is<Spawn>(); });
    const Entity* solid = spawn == level.entities().end() ? nullptr : solid_at(level, spawn->position);
    if (!solid) return;
    report.about(*spawn).warning("in_ground", "position",
                                 fmt::format("The spawn is inside {}, so the player starts somewhere else.",
                                             solid->is<Door>() ? "a door" : "the ground"));
}

void check_seams(const Level& level, const Report& report) {
    for (const Seam& seam : seams_of(level)) {
        if (seam.is_closed()) continue;
        const Vec2 miss = unrotated(seam.miss, seam.left->pose().turn);
        const auto says = [&](std::string_view fault, double size) {
            return fmt::format("There is a {} of {} px between its height line and that of the block to its left.",
                               fault, number_text(size, 1));
        };
        if (miss.x > 0.25) {
            report.about(*seam.right).warning("ground_gap", "position", says("gap", miss.x));
        } else if (std::abs(miss.y) > 0.25) {
            report.about(*seam.right).warning("ground_step", "position", says("step", std::abs(miss.y)));
        }
    }
}

void check_rooms(const Level& level, const Report& report) {
    std::vector<const Entity*> rooms;
    std::vector<Box> boxes;
    for (const Entity& entity : level.entities()) {
        if (!entity.is<Room>()) continue;
        rooms.push_back(&entity);
        boxes.push_back(box_of(entity)->bounds().grown(-0.25));
    }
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

/// Whether something is to walk there. A spawn that is thrown may be meant to drift.
bool needs_gravity(const Entity& entity) {
    if (const auto* spawn = entity.as<Spawn>()) return spawn->velocity == Vec2{};
    return entity.is<Checkpoint>() || entity.is<Enemy>() || entity.is<Ground>();
}

void check_gravity(const Level& level, const Report& report) {
    if (level.settings().gravity != Vec2{}) return;
    const GravityField field(level);
    if (field.sources().empty()) {
        report.warning("no_gravity", "gravity", "The level has no gravity and no well or zone, so nothing falls.");
        return;
    }
    if (std::ranges::any_of(field.sources(), [](const GravitySource& source) { return !source.reach(); })) return;
    for (const Entity& entity : level.entities()) {
        if (!needs_gravity(entity)) continue;
        const std::optional<GroundEnds> ends = ends_of(entity, level.settings());
        const Vec2 place = entity.pose().to_world(ends ? lerp((*ends)[0], (*ends)[1], 0.5) : Vec2{});
        if (field.at(place).source == no_source)
            report.about(entity).warning("no_gravity", "position",
                                         "No gravity reaches it, so nothing can stand there.");
    }
}

}  // namespace

void check_layout(const Level& level, const Report& report) {
    check_spawn_is_clear(level, report);
    check_seams(level, report);
    check_rooms(level, report);
    check_gravity(level, report);
}

}  // namespace apsis

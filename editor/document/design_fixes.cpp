#include "core/check/seams.h"
#include "core/level/geometry.h"
#include "core/level/kind_fields.h"
#include "core/level/kind_table.h"
#include "core/level/tuning.h"
#include "core/sim/gravity/gravity_field.h"
#include "core/sim/terrain/terrain.h"
#include "editor/document/edits.h"
#include "editor/document/fixes.h"

namespace apsis {
namespace {

constexpr Vec2 usual_pull{0, Pull{}.strength};

/// The nearest pose, upright under the gravity there, at which a body of that half height is clear of ground and doors.
Pose clear_pose(const Level& level, Vec2 near, double half_height) {
    constexpr double clearance = 0.5;  // px
    // The search goes out in rings, a px apart at first and ever further apart, for about a million px.
    constexpr int most_rings = 250;
    constexpr double px_to_each_extra_step = 24;
    // The way up is worth a longer walk, since the other ways lead to walls and ceilings.
    constexpr double degrees_that_halve_it = 60;

    const Terrain terrain(level);
    const GravityField gravity(level);
    const std::vector<const Entity*> doors = level.entities().of(kinds_of<Door>);
    const auto up_at = [&](Vec2 point) { return normalized(-gravity.at(point).source_pull, screen_up); };
    const auto is_clear = [&](Vec2 point) {
        bool clear = !terrain.contains(point);
        terrain.query(Box::around(point, half_height), [&](const Edge& edge) {
            clear = clear && contact_between({point, screen_up, 0, half_height}, edge).gap >= clearance;
        });
        const auto is_in_way = [&](const Entity* door) { return box_of(*door)->distance_to(point) < half_height; };
        return clear && std::ranges::none_of(doors, is_in_way);
    };
    double away = 0;
    for (int ring = 0; ring < most_rings; ++ring) {
        for (const double angle : {0, 45, -45, 90, -90, 135, -135, 180}) {
            const double reach = away / (1 + std::abs(angle) / degrees_that_halve_it);
            const Vec2 point = tidy(near + rotated(up_at(near), direction(angle)) * reach);
            if (is_clear(point)) return {point, right_of(up_at(point))};
        }
        away += 1 + std::floor(away / px_to_each_extra_step);
    }
    return {near};
}

void stand_clear(Entity& entity, const Level& level) {
    constexpr double sunk = 0.5;  // px, which takes back the gap for a box, so that it rests on the ground.
    const std::optional<TurnedBox> box = box_of(entity);
    const double half_height = box ? box->half.y - sunk : level.settings().player.height / 2;
    const Pose pose = clear_pose(level, entity.position, half_height);
    entity.position = pose.position;
    entity.angle = tidy(angle_of(pose.turn));
}

/// A point on top of some ground, toward its left end with a `side` of -1 and its right with 1.
Vec2 top_toward(const Entity& ground, double side, const Settings& settings) {
    constexpr double from_edge = 48;  // px
    const Box box = bounds_of(ground, settings);
    const double out = pull_of(ground) ? 0 : std::max(box.size().x / 2 - from_edge, 0.0);
    const std::optional<GroundEnds> ends = ends_of(ground, settings);
    const double top = ends ? ground.pose().to_world(side > 0 ? ends->back() : ends->front()).y : box.min.y;
    return {box.centre().x + side * out, top};
}

/// On top of the leftmost ground, or the rightmost.
Fix adding(std::string label, Kind kind, double side) {
    const auto add = [kind = std::move(kind), side](Edit& edit) {
        std::optional<Vec2> furthest;
        for (const Entity& entity : edit.level.entities()) {
            if (!is_terrain(entity)) continue;
            const Vec2 top = top_toward(entity, side, edit.level.settings());
            if (!furthest || top.x * side > furthest->x * side) furthest = top;
        }
        Entity added{fresh_id(edit.level), kind, furthest.value_or(Vec2{})};
        stand_clear(added, edit.level);
        add_entity(edit, std::move(added));
    };
    return {std::move(label), add};
}

std::optional<Fix> wiring_to_nearest(const Entity& entity, const Level& level) {
    const bool gives = gives_signal(entity);
    const Entity* nearest = nullptr;
    for (const Entity* other : level.entities().of(kinds_with(&KindInfo::needs_wire))) {
        if (other->id.empty() || gives_signal(*other) == gives) continue;
        if (!nearest || distance(other->position, entity.position) < distance(nearest->position, entity.position))
            nearest = other;
    }
    if (!nearest) return std::nullopt;
    return Fix{gives ? "Wire to the nearest door" : "Wire from the nearest button",
               [from = gives ? entity.id : nearest->id, to = gives ? nearest->id : entity.id](Edit& edit) {
                   connect(edit, from, to, fresh_id(edit.level));
               }};
}

/// The blocks that are joined on to its right move too, so that closing one seam opens no other.
void close_seam(Edit& edit, const EntityKey& key) {
    const Level level = edit.level;
    const Entity* block = level.entities().find(key);
    std::map<const Entity*, const Entity*> next;
    Vec2 miss;
    for (const Seam& seam : seams_of(level)) {
        if (seam.is_closed()) next[seam.left] = seam.right;
        if (seam.right == block) miss = seam.miss;
    }
    edit.selection.clear();
    while (block && !edit.selection.contains(block->key())) {
        edit.selection.insert(block->key());
        block = next[block];
    }
    move_selection(edit, -miss);
}

/// The largest part of the room that lies clear of each room that it overlaps.
std::optional<Fix> trimming(const Entity& room, const Level& level) {
    constexpr double least_side = 64;  // px: less is no room to play in.
    Box box = box_of(room)->bounds();
    for (const Entity* other : level.entities().of(kinds_of<Room>)) {
        const Box taken = box_of(*other)->bounds();
        if (other == &room || !taken.grown(-room_overlap_tolerance).overlaps(box)) continue;
        const std::array<Box, 4> parts{Box{box.min, {taken.min.x, box.max.y}},
                                       {{taken.max.x, box.min.y}, box.max},
                                       {box.min, {box.max.x, taken.min.y}},
                                       {{box.min.x, taken.max.y}, box.max}};
        box = std::ranges::max(parts, {},
                               [](const Box& part) { return part.empty() ? 0 : part.size().x * part.size().y; });
        if (std::min(box.size().x, box.size().y) < least_side) return std::nullopt;
    }
    return fix_entity("Trim it to fit", room, [box](Entity& e) {
        e.position = tidy(box.centre());
        e.angle = 0;
        e.as<Room>()->size = tidy(box.size());
    });
}

void add_zone_round(Edit& edit, const Entity& entity) {
    const Box box = bounds_of(entity, edit.level.settings());
    constexpr double margin = 192;  // px: two of the usual jumps.
    const Vec2 size = tidy(box.grown(margin).size());
    add_entity(edit, {fresh_id(edit.level), GravityZone{size, rotated(usual_pull, entity.pose().turn), 0},
                      tidy(box.centre())});
}

void speed_up_fast_fall(Settings& settings) {
    constexpr double usual_gain = 1.5;
    const Player before = settings.player;
    const double fastest = find_tuning_field("fast_fall_speed")->info->range.max;
    settings.player.fast_fall_speed = std::min(before.terminal_speed * usual_gain, fastest);
    // Nothing is faster than the fastest terminal speed.
    if (before.terminal_speed >= fastest) settings.player.fast_fall_speed.reset();
    record_tuning(settings, before, false);
}

}  // namespace

std::optional<Fix> fix_for_design(const Problem& problem, const Entity* entity, const Level& level) {
    const std::string& code = problem.code;
    if (code == "no_spawn") return adding("Add a spawn", Spawn{}, -1);
    if (code == "no_goal") return adding("Add a goal", Goal{}, 1);
    if (code == "no_gravity" && !entity)
        return fix_settings("Pull everything down", [](Settings& s) { s.gravity = usual_pull; });
    if (code == "outside_bounds") return fix_settings("Use automatic bounds", [](Settings& s) { s.bounds.reset(); });
    if (code == "slow_fast_fall") return fix_settings("Make it faster", speed_up_fast_fall);
    if (!entity) return std::nullopt;
    if (code == "not_solid")
        return fix_entity("Make it solid", *entity, [](Entity& e) { find_field(fields_of(e), "solid")->set(e, true); });
    if (code == "hole_in_line")
        return fix_entity("Remove the holes", *entity, [](Entity& e) { e.as<Solid>()->holes.clear(); });
    if (code == "no_gravity")
        return Fix{"Add a gravity zone", [about = *entity](Edit& edit) { add_zone_round(edit, about); }};
    if (code == "in_ground") return fix_entity("Move it out", *entity, [level](Entity& e) { stand_clear(e, level); });
    if (code == "ground_step" || code == "ground_gap")
        return Fix{"Join the ends", [key = entity->key()](Edit& edit) { close_seam(edit, key); }};
    if (code == "rooms_overlap") return trimming(*entity, level);
    if (code == "not_wired") return wiring_to_nearest(*entity, level);
    if (code != "short_range") return std::nullopt;
    const Player& player = level.settings().player;
    constexpr double headroom = 1.2;  // Times the jump's height.
    return fix_entity("Extend the range", *entity, [reach = player.height + headroom * player.jump.height](Entity& e) {
        pull_of(e)->range = tidy(std::ceil(pull_of(e)->radius + reach));
    });
}

}  // namespace apsis

#include "core/audit/advice/edits/moving.h"

#include <algorithm>
#include <set>

#include "core/level/geometry.h"
#include "core/level/motion/family.h"
#include "core/level/reshape.h"
#include "core/math/polygon.h"

namespace apsis::advising {
namespace {

/// These keep to the ground under them even if they do not touch it.
constexpr KindSet hovering_kinds = kinds_of<Pickup, Goal, Checkpoint, Spawn, Sign, Crate, Ball, Enemy>;
constexpr KindSet standing_kinds = kinds_of<Hazard, Button, Door, Trigger, Pad, Decor, Marker>;

std::optional<Vec2> foothold_on(const CompiledLevel& compiled, const Entity& entity,
                                const std::function<bool(Vec2)>& bears) {
    constexpr int steps_of_hovering = 12;  // Each is the tolerance, which makes about the height of an easy jump.
    const std::optional<TurnedBox> box = box_of(entity);
    const double half_height = box ? box->half.y : radius_of(entity).value_or(compiled.player.height / 2);
    const Vec2 own_down = -entity.pose().up();
    const Vec2 foot = entity.position + own_down * half_height;
    if (bears(foot)) return foot;
    if (!hovering_kinds.contains(entity)) return std::nullopt;

    const Vec2 down = normalized(compiled.gravity.at(entity.position).source_pull, own_down);
    for (int step = 0; step <= steps_of_hovering; ++step) {
        const Vec2 point = entity.position + down * (half_height + step * foothold_tolerance);
        if (bears(point)) return point;
        const bool is_over_other_ground = compiled.terrain.contains(point);
        if (is_over_other_ground) break;
    }
    return std::nullopt;
}

/// The highest of the movers that turn it about its own middle, or else itself.
const Entity& with_own_motion(const Family& family, const Entity& entity) {
    constexpr double same_place = 0.02;  // Px: an edit rounds each position to a hundredth.
    const Entity* top = &entity;
    for (const Entity* above = family.parent_of(entity); above && above->is<Mover>();
         above = family.parent_of(*above)) {
        if (distance(above->position, entity.position) > same_place) break;
        top = above;
    }
    return *top;
}

}  // namespace

std::vector<Rider> riders_of(const CompiledLevel& compiled, const Entity& ground,
                             const std::function<bool(Vec2)>& bears) {
    constexpr double furthest_rider = 256;  // Px from the ground to the middle of something tall.
    const Box area = bounds_of(ground, compiled.level.settings()).grown(furthest_rider);
    const FrameIndex frame = compiled.frame_tree.frame_of(ground);
    std::vector<Rider> riders;
    for (const Entity* entity : compiled.level.entities().of(hovering_kinds | standing_kinds)) {
        const bool is_left_behind = frame != no_frame && compiled.frame_tree.frame_of(*entity) == no_frame &&
                                    !entity->is<Spawn>() && !prop_of(*entity) && !entity->is<Enemy>();
        if (entity->id == ground.id || !area.contains(entity->position) || is_left_behind) continue;
        const std::optional<Vec2> foothold = foothold_on(compiled, *entity, bears);
        if (foothold) riders.push_back({*entity, *foothold});
    }
    return riders;
}

Contour::Contour(const Entity& ground, const Settings& settings) {
    if (const Pull* pull = pull_of(ground)) {
        lines_ = {path_of(ground)};
        are_rings_ = false;
        radius_ = pull->radius;
    } else if (const auto* solid = ground.as<Solid>()) {
        lines_ = walked_rings(ground, *solid);
    } else if (const std::optional<TurnedBox> box = ground.is<Ground>() ? std::nullopt : box_of(ground)) {
        lines_ = {box->outline()};
    } else {
        lines_ = polygon_rings(ground, settings);
    }
}

double Contour::distance_to(Vec2 point) const {
    double least = Box::endless;
    for (const Points& line : lines_)
        least = std::min(least, distance(point, nearest_on_path(line, are_rings_, point).point));
    return std::abs(least - radius_);
}

bool Contour::encloses(Vec2 point) const {
    const auto holds = [&](const Points& ring) { return ring_contains(ring, point); };
    return are_rings_ && std::ranges::count_if(lines_, holds) % 2 == 1;
}

double Contour::extent_along(Vec2 way) const {
    double furthest = -Box::endless;
    for (const Points& line : lines_) {
        for (const Vec2 point : line) furthest = std::max(furthest, dot(point, way) + radius_);
    }
    return furthest;
}

void move_riders(Level& level, const std::vector<Rider>& riders, const std::function<Vec2(Vec2)>& shift_at) {
    const Family family(level);
    const EntityList before = level.entities();
    std::set<std::string> moved;
    for (const Rider& rider : riders) {
        const Entity& head = with_own_motion(family, *before.find(rider.entity.key()));
        for (const Entity* member : family.with_descendants({&head})) {
            const bool is_new = moved.insert(member->id).second;
            if (!is_new || !has_place(*member)) continue;
            Entity entity = *member;
            entity.position = tidy(entity.position + shift_at(rider.foothold));
            level.put(std::move(entity));
        }
    }
}

WholeMove::WholeMove(const CompiledLevel& compiled, const Entity& entity)
    : level_(compiled.level), moved_{{entity, entity.position}} {
    const Entity& head = with_own_motion(Family(level_), *level_.entities().find(entity.key()));
    frame_ = compiled.frame_tree.frame_of(head);
    if (head.is<Mover>() && frame_ != no_frame) frame_ = compiled.frame_tree.frames()[frame_].parent;
    if (!can_be_stood_on(entity) || entity.is<Tiles>()) return;

    const Contour contour(entity, level_.settings());
    const auto bears = [&](Vec2 point) { return contour.distance_to(point) <= foothold_tolerance; };
    for (Rider& rider : riders_of(compiled, entity, bears)) moved_.push_back(std::move(rider));
    // A rock with a well inside it is one moon.
    for (const Entity* well : level_.entities().of(kinds_of<Well>)) {
        if (contour.encloses(well->position)) moved_.push_back({*well, well->position});
    }
}

Level WholeMove::by(Vec2 shift) const {
    Level level = level_;
    move_riders(level, moved_, [&](Vec2) { return shift; });
    return level;
}

Vec2 WholeMove::at_rest(const Frames& frames, Vec2 way) const {
    return frames.shift(frame_).unturned(way);
}

}  // namespace apsis::advising

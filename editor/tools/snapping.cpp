#include "editor/tools/snapping.h"

#include <algorithm>

#include "core/level/geometry.h"
#include "editor/document/edits.h"
#include "editor/tools/magnets.h"

namespace apsis {
namespace {

double to_step(double number, double step) {
    return tidy(std::round(number / step) * step);
}

struct Surface {
    Vec2 point;
    Vec2 normal;
};

Surface surface_of(const Edge& edge, Vec2 near) {
    const Vec2 core = edge.line.nearest(near);
    const Vec2 normal = edge.radius > 0 ? normalized(near - core, edge.outward()) : edge.outward();
    return {core + normal * edge.radius, normal};
}

Vec2 up_at(const Editing& editing, Vec2 point, Vec2 fallback) {
    return normalized(-editing.spatial_cache.gravity(editing.document.level()).at(point).source_pull, fallback);
}

bool is_level(const Editing& editing, const Surface& surface) {
    return dot(surface.normal, up_at(editing, surface.point + surface.normal, surface.normal)) > 0.4;
}

/// The nearest open surface. One that could be stood on wins over a wall or a ceiling that is a little nearer.
std::optional<Surface> surface_near(const Editing& editing, const Pointer& pointer, double reach) {
    if (!editing.options.snap_surfaces || pointer.ctrl) return std::nullopt;
    // What is being placed or dragged is no surface for itself.
    std::vector<const Entity*> near = editing.stage().within(Box::around(pointer.at, reach + 1));
    std::erase_if(near, [&](const Entity* entity) {
        return editing.document.committed().entities().find(entity->key()) != entity;
    });
    const Terrain& terrain = editing.spatial_cache.terrain(editing.document.level(), near);
    const Vec2 snapped = Snap(editing, pointer).grid(pointer.at);
    std::optional<Surface> best;
    double least = reach;
    terrain.query(Box::around(pointer.at, reach), [&](const Edge& edge) {
        const Surface surface = surface_of(edge, pointer.at);
        double away = distance(surface.point, pointer.at);
        if (away >= least) return;
        if (!is_level(editing, surface)) away += reach * 0.7;
        const Vec2 inward = normalized(edge.line.at(0.5) - surface.point) * (edge.radius > 0 ? 0 : 0.1);
        if (away >= least || terrain.contains(surface.point + inward + surface.normal * 0.05)) return;
        least = away;
        best = edge.radius > 0 || dot(surface.normal, screen_up) < 0.999 ? surface : surface_of(edge, snapped);
    });
    return best;
}

}  // namespace

Snap::Snap(const Editing& editing, const Pointer& pointer)
    : editing_(&editing),
      pointer_(pointer),
      on_(editing.options.snap != pointer.ctrl),
      step_(pointer.pixel < 0.3 ? 0.25 : 1) {
    if (on_) step_ = editing.options.grid;
}

Vec2 Snap::point(Vec2 point) const {
    const std::optional<Magnet> magnet = magnet_near(*editing_, pointer_, {&point, 1}, grid(point) - point);
    return magnet ? tidy(magnet->at) : grid(point);
}

Vec2 Snap::grid(Vec2 point) const {
    return {to_step(point.x, step_), to_step(point.y, step_)};
}

double Snap::length(double length) const {
    return to_step(length, on_ ? step_ / 2 : step_);
}

Vec2 Snap::point_from(Vec2 from, Vec2 point) const {
    return pointer_.shift ? offset_from(from, point) : this->point(point);
}

Vec2 Snap::offset_from(Vec2 from, Vec2 offset) const {
    if (!pointer_.shift) return grid(offset);
    return tidy(from + direction(angle(angle_of(offset - from))) * length(distance(from, offset)));
}

Vec2 Snap::axis(Vec2 move) const {
    if (!pointer_.shift) return move;
    return std::abs(move.x) >= std::abs(move.y) ? Vec2{move.x, 0} : Vec2{0, move.y};
}

double Snap::angle(double degrees) const {
    return to_step(std::remainder(degrees, 360.0), pointer_.shift ? 15 : 1);
}

bool stands(const Entity& entity) {
    if (const auto* door = entity.as<Door>()) return !door->is_ledge();
    return prop_of(entity) || entity.is<Enemy>() || entity.is<Pad>() || entity.is<Button>() || entity.is<Spawn>() ||
           entity.is<Goal>() || entity.is<Checkpoint>() || entity.is<Hazard>();
}

void stand(Entity& entity, const Editing& editing, const Pointer& pointer) {
    if (!stand_on_surface(entity, editing, pointer)) hang(entity, editing, pointer);
}

std::optional<Pose> footing_near(const Editing& editing, const Pointer& pointer) {
    const std::optional<Surface> surface = surface_near(editing, pointer, 40 * std::max(pointer.pixel, 1.0));
    if (!surface) return std::nullopt;
    return Pose{tidy(surface->point), right_of(up_at(editing, surface->point + surface->normal, surface->normal))};
}

void hang(Entity& entity, const Editing& editing, const Pointer& pointer) {
    entity.position = Snap(editing, pointer).grid(pointer.at);
    entity.angle = tidy(angle_of(right_of(up_at(editing, entity.position, entity.pose().up()))));
}

bool stand_on_surface(Entity& entity, const Editing& editing, const Pointer& pointer, double grip) {
    const std::optional<TurnedBox> box = box_of(entity);
    const double half =
        box ? box->half.y : radius_of(entity).value_or(editing.document.committed().settings().player.height / 2);
    const double height = half + (box && !prop_of(entity) ? 0 : 1);
    const double reach = height + 40 * grip * std::max(pointer.pixel, 1.0);
    const std::optional<Surface> surface = surface_near(editing, pointer, reach);
    if (!surface) return false;
    // What lies flat follows the slope. What is tall stands against gravity, sunk until its lower corner meets the
    // slope.
    const bool flat = entity.is<Button>() || entity.is<Hazard>() || entity.is<Pad>() || radius_of(entity) ||
                      entity.is<Crate>() || !is_level(editing, *surface);
    const Vec2 up = flat ? surface->normal : up_at(editing, surface->point + surface->normal, surface->normal);
    const double slope = std::abs(cross(up, surface->normal)) / dot(up, surface->normal);
    const double sunk = entity.is<Door>() && box ? std::min(box->half.x * slope, height / 2) : 0;
    entity.position = tidy(surface->point + up * (height - sunk));
    entity.angle = tidy(angle_of(right_of(up)));
    return true;
}

Vec2 pull_to_rooms(const Level& level, const EntityKey& own, const Box& box, double reach) {
    Vec2 pull{Box::endless, Box::endless};
    for (const Entity* room : level.entities().of(kinds_of<Room>)) {
        if (room->key() == own) continue;
        const Box other = box_of(*room)->bounds();
        if (!other.overlaps(box.grown(box.size() == Vec2{} ? length(other.size()) : reach))) continue;
        for (const auto axis : {&Vec2::x, &Vec2::y}) {
            for (const Vec2 gap :
                 {other.min - box.max, other.max - box.min, other.min - box.min, other.max - box.max}) {
                if (std::abs(gap.*axis) < std::abs(pull.*axis)) pull.*axis = gap.*axis;
            }
        }
    }
    return {std::abs(pull.x) <= reach ? pull.x : 0, std::abs(pull.y) <= reach ? pull.y : 0};
}

bool join_ground(Entity& entity, const Settings& settings, const Editing& editing, const Pointer& pointer,
                 double grip) {
    const auto ends = ends_of(entity, settings);
    if (!ends || pointer.ctrl) return false;
    const double width = (*ends)[1].x - (*ends)[0].x;
    const double reach = grip * std::max(0.5 * width, 32 * pointer.pixel);
    const Vec2 middle = lerp((*ends)[0], (*ends)[1], 0.5);
    const Vec2 wanted = entity.pose().to_world(middle);

    // The stage shows the preview, in which only what is selected differs.
    auto others = editing.stage().within(Box::around(wanted, width + reach));
    std::erase_if(others, [&](const Entity* other) {
        return other->key() == entity.key() ||
               (editing.document.previewing() && editing.document.selection().contains(other->key()));
    });
    const auto is_taken = [&](Vec2 joint, std::size_t side) {
        return std::any_of(others.begin(), others.end(), [&](const Entity* other) {
            const auto theirs = ends_of(*other, settings);
            return theirs && distance(other->pose().to_world((*theirs)[side]), joint) < 0.5;
        });
    };
    double least = reach;
    for (const Entity* other : others) {
        const auto theirs = ends_of(*other, settings);
        for (std::size_t side = 0; theirs && side < 2; ++side) {
            const Vec2 joint = other->pose().to_world((*theirs)[1 - side]);
            const Pose pose{joint - rotated((*ends)[side], other->pose().turn), other->pose().turn};
            const double away = distance(pose.to_world(middle), wanted);
            if (away >= least || is_taken(joint, side)) continue;
            least = away;
            entity.position = tidy(pose.position);
            entity.angle = other->angle;
        }
    }
    return least < reach;
}

}  // namespace apsis

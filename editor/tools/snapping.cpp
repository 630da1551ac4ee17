#include "editor/tools/snapping.h"

#include <algorithm>

#include "core/level/geometry.h"
#include "core/level/kind_table.h"
#include "editor/document/edits.h"
#include "editor/document/following.h"
#include "editor/tools/magnets.h"

namespace apsis {
namespace {

/// How far from the pointer a surface is looked for: px in the world, or on screen when that is further.
double surface_reach(const Pointer& pointer) {
    constexpr double reach = 40;
    return reach * std::max(pointer.pixel, 1.0);
}

/// With the grid off, things go by whole px, or by quarters once the view is so near that those can be told apart.
double finest_step(const Pointer& pointer) {
    constexpr double close_up = 0.3;  // px in the world to one on screen.
    return pointer.pixel < close_up ? 0.25 : 1;
}

double to_step(double number, double step) {
    return tidy(std::round(number / step) * step);
}

struct NearestGround {
    Vec2 point;
    Vec2 normal;
};

NearestGround surface_of(const Edge& edge, Vec2 near) {
    const Vec2 core = edge.line.nearest(near);
    const Vec2 normal = edge.radius > 0 ? normalized(near - core, edge.outward()) : edge.outward();
    return {core + normal * edge.radius, normal};
}

Vec2 up_at(const Editing& editing, Vec2 point, Vec2 fallback) {
    return normalized(-editing.spatial_cache.gravity(editing.document.shown()).at(point).source_pull, fallback);
}

Vec2 up_over(const Editing& editing, const NearestGround& surface) {
    return up_at(editing, surface.point + surface.normal, surface.normal);
}

bool is_level(const Editing& editing, const NearestGround& surface) {
    constexpr double least_facing = 0.4;  // The cosine of about 66°, which is the steepest that players usually walk.
    return dot(surface.normal, up_over(editing, surface)) > least_facing;
}

/// Whether other ground covers the edge there.
bool is_buried(const Terrain& terrain, const Edge& edge, const NearestGround& surface) {
    // The probe lies just off the surface, and just in from a corner, where a neighbour may abut.
    constexpr double off_surface = 0.05;
    constexpr double off_corner = 0.1;
    const Vec2 inward = edge.radius > 0 ? Vec2{} : normalized(edge.line.at(0.5) - surface.point) * off_corner;
    return terrain.contains(surface.point + inward + surface.normal * off_surface);
}

bool is_flat_floor(const Edge& edge, const NearestGround& surface) {
    constexpr double least_facing = 0.999;  // The cosine of about 2.5°.
    return edge.radius <= 0 && dot(surface.normal, screen_up) >= least_facing;
}

/// Its top and its bottom.
std::array<Edge, 2> long_sides_of(const TurnedBox& box) {
    const auto corner = [&](double x, double y) { return box.pose.to_world(scaled(box.half, {x, y})); };
    return {Edge{{corner(-1, -1), corner(1, -1)}}, Edge{{corner(1, 1), corner(-1, 1)}}};
}

/// The nearest open surface. One that could be stood on wins over a wall or a ceiling that is a little nearer.
std::optional<NearestGround> surface_near(const Editing& editing, const Pointer& pointer, double reach) {
    constexpr double wall_handicap = 0.7;   // Of the reach.
    constexpr double back_handicap = 0.01;  // px
    if (!editing.options.snap_surfaces || pointer.ctrl) return std::nullopt;
    // What is being placed or dragged is no surface for itself.
    std::vector<const Entity*> near = editing.stage().within(Box::around(pointer.at, reach + 1));
    std::erase_if(near, [&](const Entity* entity) {
        const EntityKey key = entity->key();
        return editing.document.committed().entities().find(key) != editing.document.level().entities().find(key);
    });
    const Terrain& terrain = editing.spatial_cache.terrain(editing.document.shown(), near);
    const Vec2 snapped = Snap(editing, pointer).grid(pointer.at);
    std::optional<NearestGround> best;
    double least = reach;
    const auto consider = [&](const Edge& edge) {
        const NearestGround surface = surface_of(edge, pointer.at);
        double away = distance(surface.point, pointer.at);
        // Of the two sides of a line, the one that faces the pointer wins.
        if (dot(pointer.at - surface.point, surface.normal) < 0) away += back_handicap;
        if (away >= least) return;
        if (!is_level(editing, surface)) away += reach * wall_handicap;
        if (away >= least || is_buried(terrain, edge, surface)) return;
        least = away;
        // Along a flat floor, it keeps to the grid.
        best = is_flat_floor(edge, surface) ? surface_of(edge, snapped) : surface;
    };
    terrain.query(Box::around(pointer.at, reach), consider);
    for (const Entity* entity : near) {
        if (entity->is<Platform>()) std::ranges::for_each(long_sides_of(*box_of(*entity)), consider);
    }
    return best;
}

}  // namespace

Snap::Snap(const Editing& editing, const Pointer& pointer)
    : editing_(&editing),
      pointer_(pointer),
      on_(editing.options.snap != pointer.ctrl),
      step_(on_ ? editing.options.grid : finest_step(pointer)) {}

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
    return to_step(std::remainder(degrees, 360.0), pointer_.shift ? angle_step : 1);
}

bool stands(const Entity& entity) {
    return info_of(entity.kind).standing.of(entity) != Standing::floats;
}

void stand(Entity& entity, const Editing& editing, const Pointer& pointer) {
    const bool has_stood = stand_on_surface(entity, editing, pointer);
    if (!has_stood) hang(entity, editing, pointer);
}

std::optional<Pose> footing_near(const Editing& editing, const Pointer& pointer) {
    const std::optional<NearestGround> surface = surface_near(editing, pointer, surface_reach(pointer));
    if (!surface) return std::nullopt;
    return Pose{tidy(surface->point), right_of(up_over(editing, *surface))};
}

void hang(Entity& entity, const Editing& editing, const Pointer& pointer) {
    entity.position = Snap(editing, pointer).grid(pointer.at);
    entity.angle = tidy(angle_of(right_of(up_at(editing, entity.position, entity.pose().up()))));
}

bool stand_on_surface(Entity& entity, const Editing& editing, const Pointer& pointer, double grip) {
    constexpr double clearance = 1;  // px under what moves freely, so that it does not start inside the ground.
    const std::optional<TurnedBox> box = box_of(entity);
    const double half_height = half_height_of(entity, editing.document.committed().settings());
    const bool is_fixed_box = box && !info_of(entity.kind).roams;
    const double height = is_fixed_box ? half_height : half_height + clearance;
    const std::optional<NearestGround> surface = surface_near(editing, pointer, height + grip * surface_reach(pointer));
    if (!surface) return false;

    const Standing standing = info_of(entity.kind).standing.of(entity);
    const bool follows_surface = standing == Standing::on_slope || !is_level(editing, *surface);
    const Vec2 up = follows_surface ? surface->normal : up_over(editing, *surface);
    const double slope = std::abs(cross(up, surface->normal)) / dot(up, surface->normal);
    const double sunk = standing == Standing::planted && box ? std::min(box->half.x * slope, height / 2) : 0;
    entity.position = tidy(surface->point + up * (height - sunk));
    entity.angle = tidy(angle_of(right_of(up)));
    return true;
}

double room_reach(const Pointer& pointer) {
    constexpr double reach = 16;  // px in the world, and as many again on screen.
    return reach + reach * pointer.pixel;
}

Vec2 pull_to_rooms(const Level& level, const EntityKey& own, const Box& box, double reach) {
    Vec2 pull{Box::endless, Box::endless};
    for (const Entity* room : level.entities().of(kinds_of<Room>)) {
        if (room->key() == own) continue;
        const Box other = box_of(*room)->bounds();
        // A corner that is being dragged lines up with rooms that are as much as their own size away.
        const bool is_point = box.size() == Vec2{};
        if (!other.overlaps(box.grown(is_point ? length(other.size()) : reach))) continue;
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
    constexpr double least_reach = 32;  // px of the interface, for a block that is narrow on screen.
    constexpr double same_joint = 0.5;  // px
    const auto ends = ends_of(entity, settings);
    if (!ends || pointer.ctrl) return false;
    const double width = (*ends)[1].x - (*ends)[0].x;
    const double reach = grip * std::max(0.5 * width, least_reach * pointer.pixel);
    const Vec2 middle = lerp((*ends)[0], (*ends)[1], 0.5);
    const Vec2 wanted = entity.pose().to_world(middle);

    // The stage shows the preview, in which only what is selected differs.
    auto others = editing.stage().within(Box::around(wanted, width + reach));
    std::erase_if(
        others, [&](const Entity* other) { return other->key() == entity.key() || editing.is_being_changed(*other); });
    const auto is_taken = [&](Vec2 joint, std::size_t side) {
        return std::any_of(others.begin(), others.end(), [&](const Entity* other) {
            const auto theirs = ends_of(*other, settings);
            return theirs && distance(other->pose().to_world((*theirs)[side]), joint) < same_joint;
        });
    };
    double least = reach;
    for (const Entity* other : others) {
        const auto theirs = ends_of(*other, settings);
        if (!theirs) continue;
        for (std::size_t side = 0; side < 2; ++side) {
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

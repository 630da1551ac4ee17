#include "core/level/geometry.h"

#include <algorithm>

#include "core/level/kind_table.h"
#include "core/math/offset.h"
#include "core/math/polygon.h"
#include "core/math/portable.h"
#include "core/math/region.h"

namespace apsis {
namespace {

constexpr double placeholder_reach = 16;  // px from its middle to a side.

}  // namespace

double steps_of(const Wave& wave) {
    constexpr double steps_in_a_period = 96;  // A 40 px wave then strays 0.02 px from its chords.
    constexpr double most_periods = 1000;     // The field's limit, which a faulty file may pass.
    return std::clamp(std::ceil(std::abs(wave.periods) * steps_in_a_period), 1.0, most_periods * steps_in_a_period);
}

Vec2 wave_point(const LineWell& well, const Wave& wave, double u) {
    const Vec2 normal = -right_of(normalized(well.right_checker - well.left_checker));
    return lerp(well.left_checker, well.right_checker, u) +
           normal * (wave.amplitude * portable::sin(tau * wave.periods * u));
}

Points path_of(const Entity& well) {
    return well.is<LineWell>() ? path_of(well, *well.as<LineWell>()) : Points{well.position};
}

Points path_of(const Entity& entity, const LineWell& well) {
    Points path{well.left_checker};
    if (well.wave) {
        const double wanted = steps_of(*well.wave);
        const int steps = static_cast<int>(wanted);
        for (int i = 1; i <= steps; ++i) path.push_back(wave_point(well, *well.wave, i / wanted));
    } else {
        path.insert(path.end(), well.points.begin(), well.points.end());
        path.push_back(well.right_checker);
    }
    return entity.pose().to_world(without_repeats(path, false));
}

PointLists rings_of(const Entity& entity, const Solid& solid) {
    PointLists rings;
    if (solid.open) return rings;
    const Pose pose = entity.pose();
    const auto add_ring = [&](const Points& points, bool clockwise) {
        Points ring = without_repeats(points, true);
        if (ring.size() < 3) return;
        if (solid.smooth) ring = without_repeats(smoothed(ring), true);
        rings.push_back(pose.to_world(wound(std::move(ring), clockwise)));
    };
    add_ring(solid.points, true);
    if (rings.empty()) return rings;
    for (const Points& hole : solid.holes) add_ring(hole, false);
    return rings;
}

Points line_of(const Entity& entity, const Solid& solid) {
    if (!solid.open) return {};
    Points line = without_repeats(solid.points, false);
    if (line.size() < 2) return {};
    if (solid.smooth) line = without_repeats(smoothed_path(line), false);
    return entity.pose().to_world(std::move(line));
}

PointLists walked_rings(const Entity& entity, const Solid& solid) {
    const Points line = line_of(entity, solid);
    if (line.empty()) return rings_of(entity, solid);
    Points ring = line;
    ring.insert(ring.end(), line.rbegin() + 1, line.rend() - 1);
    return {std::move(ring)};
}

PointLists from_cells(const Entity& entity, const Tiles& tiles, PointLists rings) {
    const Pose pose = entity.pose();
    for (Points& ring : rings) {
        for (Vec2& point : ring) point = pose.to_world(scaled(point, tiles.cell));
    }
    return rings;
}

SpritePlacement::SpritePlacement(const Entity& entity, const Ground& ground, const Sprite& sprite)
    : pose(entity.pose()), scale(ground.scale), size(sprite.size), flipped(ground.flip_x) {}

Vec2 SpritePlacement::to_world(Vec2 pixel) const {
    return pose.to_world(scaled({flipped ? size.x - pixel.x : pixel.x, pixel.y}, scale));
}

Vec2 SpritePlacement::to_pixel(Vec2 world) const {
    if (scale.x == 0 || scale.y == 0) return {};
    const Vec2 local = scaled(pose.to_local(world), {1 / scale.x, 1 / scale.y});
    return {flipped ? size.x - local.x : local.x, local.y};
}

Points SpritePlacement::to_world(Points pixels) const {
    for (Vec2& pixel : pixels) pixel = to_world(pixel);
    return pixels;
}

TurnedBox SpritePlacement::frame() const {
    return {{to_world(size / 2), pose.turn}, scaled(size, scale) / 2};
}

PointLists rings_of(const SpritePlacement& placement, const Sprite& sprite) {
    PointLists rings;
    for (const Points& line : sprite.height_lines) {
        if (line.size() < 2) continue;
        Points ring = line;
        ring.push_back({line.back().x, sprite.size.y});
        ring.push_back({line.front().x, sprite.size.y});
        ring = without_repeats(placement.to_world(std::move(ring)), true);
        if (placement.flipped) std::reverse(ring.begin(), ring.end());
        if (ring.size() >= 2) rings.push_back(std::move(ring));
    }
    return rings;
}

std::optional<GroundEnds> ends_of(const Entity& entity, const Settings& settings) {
    const auto* ground = entity.as<Ground>();
    const Sprite* sprite = ground ? settings.find_sprite(ground->sprite) : nullptr;
    if (!sprite) return std::nullopt;
    const SpritePlacement placement(Entity{}, *ground, *sprite);
    std::optional<GroundEnds> ends;
    for (const Points& line : sprite->height_lines) {
        if (line.empty()) continue;
        for (const Vec2 end : {placement.to_world(line.front()), placement.to_world(line.back())}) {
            if (!ends) ends = {end, end};
            if (end.x < (*ends)[0].x) (*ends)[0] = end;
            if (end.x > (*ends)[1].x) (*ends)[1] = end;
        }
    }
    return ends;
}

Points route_of(const Entity& entity, const Platform& platform) {
    Points route{{}};
    for (const Vec2 point : platform.path) route.push_back(rotated(point, entity.pose().turn));
    route = without_repeats(route, platform.mode == PathMode::loop);
    if (platform.mode == PathMode::ping_pong) {
        for (std::ptrdiff_t i = std::ssize(route) - 2; i > 0; --i) route.push_back(route[i]);
    }
    return route;
}

std::optional<double> radius_of(const Entity& entity) {
    const KindInfo& kind = info_of(entity.kind);
    if (!kind.radius) return std::nullopt;
    return kind.radius(entity);
}

std::optional<TurnedBox> box_of(const Entity& entity) {
    const KindInfo& kind = info_of(entity.kind);
    const std::optional<Vec2> size = kind.size ? kind.size(entity) : std::nullopt;
    if (!size) return std::nullopt;
    return TurnedBox{entity.pose(), *size / 2};
}

bool has_exact_box(const Entity& entity) {
    return box_of(entity) && field_with_role<Entity>(info_of(entity.kind).fields, FieldRole::size);
}

TurnedBox box_of(const Entity& entity, const Tiles& tiles, const Box& cells) {
    const Pose pose = entity.pose();
    return {{pose.to_world(scaled(cells.centre(), tiles.cell)), pose.turn}, scaled(cells.size(), tiles.cell) / 2};
}

Vec2 in_cells(const Entity& entity, const Tiles& tiles, Vec2 point) {
    return scaled(entity.pose().to_local(point), {1 / std::max(tiles.cell.x, 1.0), 1 / std::max(tiles.cell.y, 1.0)});
}

TurnedBox placeholder_box(const Entity& entity) {
    return {entity.pose(), {placeholder_reach, placeholder_reach}};
}

Box placeholder_bounds(const Entity& entity) {
    return Box::around(entity.position, placeholder_reach);
}

Box bounds_of(const Pose& pose, std::span<const Vec2> points) {
    Box box;
    for (const Vec2 point : points) box.add(pose.to_world(point));
    return box;
}

Box bounds_of(const Entity& entity, const Settings& settings) {
    const KindInfo& kind = info_of(entity.kind);
    if (!kind.has_place) return {};
    if (kind.bounds) return kind.bounds(entity, settings);
    if (kind.radius) return Box::around(entity.position, std::abs(kind.radius(entity)));
    const std::optional<TurnedBox> box = box_of(entity);
    if (!box) return placeholder_bounds(entity);
    if (entity.angle == 0) return Box::between(entity.position - box->half, entity.position + box->half);
    return box->bounds();
}

PointLists silhouette_of(const Entity& entity, const Settings& settings) {
    constexpr double disc_clearance = 2;  // px, so that the outline does not hide the edge of something small.
    const KindInfo& kind = info_of(entity.kind);
    if (!kind.has_place) return {};
    PointLists rings;
    if (kind.silhouette) {
        rings = kind.silhouette(entity, settings);
    } else if (kind.radius) {
        rings = outline_around({&entity.position, 1}, kind.radius(entity) + disc_clearance);
    }
    if (rings.empty()) rings = {box_of(entity).value_or(placeholder_box(entity)).outline()};
    return rings;
}

Vec2 wire_anchor(const Entity& entity, const Settings& settings) {
    const KindInfo& kind = info_of(entity.kind);
    if (kind.wire_anchor) return kind.wire_anchor(entity);
    if (kind.polygon_rings) return nearest_within(kind.polygon_rings(entity, settings), entity.position);
    return entity.position;
}

PointLists polygon_rings(const Entity& entity, const Settings& settings) {
    const KindInfo& kind = info_of(entity.kind);
    return kind.polygon_rings ? kind.polygon_rings(entity, settings) : PointLists{};
}

std::size_t point_count(const Entity& entity, const Settings& settings) {
    const KindInfo& kind = info_of(entity.kind);
    return kind.point_count ? kind.point_count(entity, settings) : 0;
}

Box travel_bounds(const Entity& entity, const Settings& settings) {
    const KindInfo& kind = info_of(entity.kind);
    const Box rest = bounds_of(entity, settings);
    return kind.travel_bounds ? kind.travel_bounds(entity, rest) : rest;
}

bool is_seen_where_placed(const Entity& entity, const Settings& settings) {
    const bool is_behind_all = info_of(entity.kind).depth.of(entity) == DrawDepth::art;
    return !is_behind_all || settings.parallax_of(entity) == Vec2{1, 1};
}

}  // namespace apsis

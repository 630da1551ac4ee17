#include "core/level/geometry.h"

#include "core/level/tile_outline.h"

#include <algorithm>

#include "core/math/polygon.h"

namespace apsis {

namespace {

Vec2 text_extent(const Sign& sign) {
    double longest = 1;
    double line = 0;
    double lines = 1;
    for (const char c : sign.text) {
        const bool starts_character = (static_cast<unsigned char>(c) & 0xC0U) != 0x80U;
        line = c == '\n' ? 0 : line + (starts_character ? 1 : 0);
        lines += c == '\n' ? 1 : 0;
        longest = std::max(longest, line);
    }
    return Vec2{0.44 * longest + 0.4, lines} * sign.text_size;
}

/// At 96 steps a period, a 40 px wave strays 0.02 px from its chords.
double steps_of(const Wave& wave) {
    return std::clamp(std::ceil(std::abs(wave.periods) * 96), 1.0, 96'000.0);
}

Box bounds_of(const Pose& pose, std::span<const Vec2> points) {
    Box box;
    for (const Vec2 point : points) box.add(pose.to_world(point));
    return box;
}

Box path_bounds(const Entity& entity, const LineWell& line) {
    if (!line.wave || std::abs(line.wave->periods) <= 16) return Box::of(path_of(entity, line));
    const Vec2 swing = right_of(normalized(line.right_checker - line.left_checker)) * line.wave->amplitude;
    return bounds_of(entity.pose(), std::array{line.left_checker + swing, line.left_checker - swing,
                                               line.right_checker + swing, line.right_checker - swing});
}

}  // namespace

Vec2 wave_point(const LineWell& well, const Wave& wave, double u) {
    const Vec2 normal = -right_of(normalized(well.right_checker - well.left_checker));
    return lerp(well.left_checker, well.right_checker, u) +
           normal * (wave.amplitude * std::sin(tau * wave.periods * u));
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
    const Pose pose = entity.pose();
    const auto add = [&](const Points& points) {
        Points ring = without_repeats(points, true);
        if (ring.size() < 3) return;
        if (solid.smooth) ring = without_repeats(smoothed(ring), true);
        rings.push_back(pose.to_world(wound(std::move(ring), rings.empty())));
    };
    add(solid.points);
    if (!rings.empty()) std::for_each(solid.holes.begin(), solid.holes.end(), add);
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
    for (std::ptrdiff_t i = std::ssize(route) - 2; i > 0 && platform.mode == PathMode::ping_pong; --i)
        route.push_back(route[i]);
    return route;
}

std::optional<double> radius_of(const Entity& entity) {
    if (const auto* well = entity.as<Well>()) return well->pull.radius;
    if (const auto* pickup = entity.as<Pickup>()) return pickup->radius;
    if (const auto* ball = entity.as<Ball>()) return ball->radius;
    if (const auto* enemy = entity.as<Enemy>()) return enemy->radius;
    return std::nullopt;
}

std::optional<TurnedBox> box_of(const Entity& entity) {
    if (const auto* sign = entity.as<Sign>()) return TurnedBox{entity.pose(), text_extent(*sign) / 2};
    if (const auto* decor = entity.as<Decor>()) {
        return TurnedBox{entity.pose(), decor->size.value_or(decor->region ? decor->region->size : Vec2{128, 128}) / 2};
    }
    if (const auto* marker = entity.as<Marker>(); marker && marker->size == Vec2{}) return std::nullopt;
    return std::visit(
        [&](const auto& kind) -> std::optional<TurnedBox> {
            if constexpr (requires { kind.size.x; }) {
                return TurnedBox{entity.pose(), kind.size / 2};
            } else {
                return std::nullopt;
            }
        },
        entity.kind);
}

TurnedBox box_of(const Entity& entity, const Tiles& tiles, const Box& cells) {
    const Pose pose = entity.pose();
    return {{pose.to_world(scaled(cells.centre(), tiles.cell)), pose.turn}, scaled(cells.size(), tiles.cell) / 2};
}

Vec2 in_cells(const Entity& entity, const Tiles& tiles, Vec2 point) {
    return scaled(entity.pose().to_local(point), {1 / std::max(tiles.cell.x, 1.0), 1 / std::max(tiles.cell.y, 1.0)});
}

Box bounds_of(const Entity& entity, const Settings& settings) {
    if (entity.is<Wire>()) return {};
    if (const auto* tiles = entity.as<Tiles>(); tiles && !tiles->map.bounds().empty())
        return box_of(entity, *tiles, tiles->map.bounds()).bounds();
    if (const auto box = box_of(entity))
        return entity.angle == 0 ? Box::between(entity.position - box->half, entity.position + box->half)
                                 : box->bounds();
    if (const auto radius = radius_of(entity)) return Box::around(entity.position, std::abs(*radius));
    if (const auto* line = entity.as<LineWell>()) return path_bounds(entity, *line).grown(std::abs(line->pull.radius));

    if (const auto* solid = entity.as<Solid>(); solid && !solid->points.empty()) {
        return bounds_of(entity.pose(), solid->points);
    }
    if (const auto* ground = entity.as<Ground>()) {
        if (const Sprite* sprite = settings.find_sprite(ground->sprite)) {
            const SpritePlacement placement(entity, *ground, *sprite);
            Box box = placement.frame().bounds();
            for (const Points& line : sprite->height_lines) {
                for (const Vec2 point : line) {
                    if (!Box{{}, sprite->size}.contains(point)) box.add(placement.to_world(point));
                }
            }
            return box;
        }
    }
    return Box::around(entity.position, entity.is<Spawn>() ? settings.player.height / 2 : 16);
}

std::size_t point_count(const Entity& entity, const Settings& settings) {
    std::size_t count = 0;
    const auto add = [&](const PointLists& lists) {
        for (const Points& points : lists) count += points.size() + 2;
    };
    if (const auto* line = entity.as<LineWell>())
        return line->wave ? static_cast<std::size_t>(steps_of(*line->wave)) : line->points.size() + 2;
    if (const auto* platform = entity.as<Platform>()) return 2 * platform->path.size();
    if (const auto* solid = entity.as<Solid>()) {
        add(solid->holes);
        return (count + solid->points.size()) * (solid->smooth ? 16 : 1);
    }
    if (const Sprite* sprite = entity.is<Ground>() ? settings.find_sprite(entity.as<Ground>()->sprite) : nullptr)
        add(sprite->height_lines);
    if (const auto* tiles = entity.as<Tiles>(); tiles && tiles->solid) count += merging_cost(tiles->map);
    return count;
}

Box travel_bounds(const Entity& entity, const Settings& settings) {
    const Box rest = bounds_of(entity, settings);
    Points offsets;
    if (const auto* door = entity.as<Door>()) offsets = {rotated(door->slide, entity.pose().turn)};
    if (const auto* platform = entity.as<Platform>()) offsets = route_of(entity, *platform);
    Box box = rest;
    for (const Vec2 offset : offsets) box.add(rest.moved(offset));
    if (const auto* marker = entity.as<Marker>()) box.add(bounds_of(entity.pose(), marker->points));
    return box;
}

namespace {

template <class Counts>
Box bounds_of_all(const Level& level, Counts counts) {
    Box box;
    for (const Entity& entity : level.entities()) {
        if (counts(entity)) box.add(travel_bounds(entity, level.settings()));
    }
    return box.empty() ? Box::around({}, 0) : box;
}

}  // namespace

Box content_bounds(const Level& level) {
    return bounds_of_all(level, [](const Entity&) { return true; });
}

Box shown_bounds(const Level& level) {
    return bounds_of_all(level, [&](const Entity& entity) {
        return !is_art(entity) || entity.is<Sign>() || level.settings().parallax_of(entity) == Vec2{1, 1};
    });
}

Box bounds_without_art(const Level& level) {
    return bounds_of_all(level, [](const Entity& entity) { return !is_art(entity); });
}

Box death_bounds(const Level& level) {
    const std::optional<Rect>& given = level.settings().bounds;
    return given ? given->box() : content_bounds(level).grown(2000);
}

PointLists polygon_rings(const Entity& entity, const Settings& settings) {
    if (const auto* solid = entity.as<Solid>()) return rings_of(entity, *solid);
    if (const auto* tiles = entity.as<Tiles>(); tiles && tiles->solid) {
        PointLists rings = tiles->map.outline();
        const Pose pose = entity.pose();
        for (Points& ring : rings) {
            for (Vec2& point : ring) point = pose.to_world(scaled(point, tiles->cell));
        }
        return rings;
    }
    const auto* ground = entity.as<Ground>();
    const Sprite* sprite = ground ? settings.find_sprite(ground->sprite) : nullptr;
    return sprite ? rings_of(SpritePlacement(entity, *ground, *sprite), *sprite) : PointLists{};
}

}  // namespace apsis

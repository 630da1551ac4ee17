#include "core/level/reshape.h"

#include <algorithm>

#include "core/base/limits.h"
#include "core/level/geometry.h"
#include "core/level/kind_fields.h"
#include "core/level/typing.h"

namespace apsis {
namespace {

/// Maps a vector, or each of some points.
template <class Map>
void map_field(Entity& entity, const Field<Entity>& field, Map map) {
    const auto map_all = [&](Points& points) {
        for (Vec2& point : points) point = tidy(map(point));
    };
    Value value = field.get(entity);
    if (auto* point = std::get_if<Vec2>(&value)) *point = tidy(map(*point));
    if (auto* points = std::get_if<Points>(&value)) map_all(*points);
    if (auto* lists = std::get_if<PointLists>(&value)) std::ranges::for_each(*lists, map_all);
    field.set(entity, std::move(value));
}

/// Maps the points among its properties, which are in its own space too.
template <class Map>
void map_point_properties(Entity& entity, Map map) {
    change_values(entity.properties, ValueType::point, [&](PropertyValue& value) {
        for (FieldItem& item : value.items) item = tidy(map(std::get<Vec2>(item)));
    });
}

void scale_typed_radii(Entity& entity, double factor) {
    const EntityType* type = type_of(entity);
    if (!type) return;
    for (const TypeField& field : type->fields) {
        if (!field.has_radius_handle()) continue;
        change_items(entity, field.name, [&](FieldItems& items) {
            items.front() = nearest_allowed(field, tidy(std::get<double>(items.front()) * factor));
        });
    }
}

/// Whether it holds points in the entity's own space.
bool holds_own_points(const FieldInfo& field) {
    return field.meaning == Meaning::point && field.key != "position";
}

double tidy_angle(double degrees) {
    const double angle = tidy(std::remainder(degrees, 360.0));
    return angle == -180 ? 180 : angle + 0.0;
}

/// `own` is the factor along each of the entity's own axes, and `mean` the one for what has no direction.
void scale_field(Entity& entity, const Field<Entity>& field, Vec2 own, double mean) {
    // Steps in a unit: px go by hundredths, and a factor by what moves the far end of 1,000 px by as much.
    const double steps = field.role == FieldRole::factor ? 100'000 : 100;
    const auto allowed = [&](double number) {
        return std::clamp(std::round(number * steps) / steps, field.range.min, field.range.max);
    };
    if (field.role == FieldRole::length) {
        field.set(entity, allowed(std::get<double>(field.get(entity)) * mean));
    } else if (field.role == FieldRole::size || field.role == FieldRole::factor) {
        const Value held = field.get(entity);
        const bool is_automatic = std::holds_alternative<std::monostate>(held);
        const Vec2 size = scaled(is_automatic ? box_of(entity)->half * 2 : std::get<Vec2>(held), own);
        field.set(entity, Vec2{allowed(size.x), allowed(size.y)});
    }
}

void scale_sizes(Entity& entity, Vec2 own) {
    const double mean = own.x == own.y ? own.x : std::sqrt(own.x * own.y);
    auto* line = entity.as<LineWell>();
    if (line && line->wave) line->wave->amplitude = tidy(line->wave->amplitude * own.y);
    // The range keeps its distance from the surface, so that a jump that it held is still held.
    Pull* pull = pull_of(entity);
    if (pull && pull->range) pull->range = std::max(tidy(*pull->range + pull->radius * (mean - 1)), 0.0);
    for (const Field<Entity>& field : fields_of(entity)) scale_field(entity, field, own, mean);
    scale_typed_radii(entity, mean);
}

/// Left stays left, unless a wave that ends in mid-swing cannot be told from its other end.
void mirror_path(LineWell& well) {
    if (well.wave) well.wave->amplitude *= -1;
    if (well.wave && std::remainder(well.wave->periods, 0.5) != 0) return;
    if (well.wave && std::remainder(well.wave->periods, 1.0) != 0) well.wave->amplitude *= -1;
    std::swap(well.left_checker, well.right_checker);
    std::reverse(well.points.begin(), well.points.end());
}

void mirror_tiles(Tiles& tiles) {
    std::vector<PlacedTile> placed = tiles.map.tiles().list();
    std::vector<TileFace> faces = tiles.map.faces();
    for (PlacedTile& tile : placed) {
        tile.cell.column = std::max(-1 - tile.cell.column, -static_cast<int>(limits::coordinate));
        tile.flips.x = !tile.flips.x;
    }
    for (TileFace& face : faces) {
        face.offset.x = 1 - face.size.x - face.offset.x;
        face.surface.conveyor = 0 - face.surface.conveyor;
    }
    tiles.map = TileMap(std::move(faces), std::move(placed));
    if (tiles.extent) tiles.extent->corner.x = 0 - tiles.extent->box().max.x;
}

// Subtracting from zero, unlike negating, never gives -0.
void mirror_field(Entity& entity, const Field<Entity>& field) {
    if (field.role == FieldRole::flip) {
        field.set(entity, !std::get<bool>(field.get(entity)));
    } else if (field.role == FieldRole::heading && field.type == FieldType::number) {
        field.set(entity, 0 - std::get<double>(field.get(entity)));
    } else if (field.role == FieldRole::heading || holds_own_points(field)) {
        map_field(entity, field, [](Vec2 v) { return Vec2{0 - v.x, v.y}; });
    }
}

/// Mirrors the entity from its own left to its own right, where it is.
void mirror(Entity& entity, const Settings& settings) {
    for (const Field<Entity>& field : fields_of(entity)) mirror_field(entity, field);
    map_point_properties(entity, [](Vec2 v) { return Vec2{0 - v.x, v.y}; });
    if (auto* line = entity.as<LineWell>()) mirror_path(*line);
    if (auto* tiles = entity.as<Tiles>()) mirror_tiles(*tiles);
    // A ground block's position is its left corner, which was its right.
    const auto* ground = entity.as<Ground>();
    const Sprite* sprite = ground ? settings.find_sprite(ground->sprite) : nullptr;
    if (sprite) entity.position = entity.pose().to_world(Vec2{-sprite->size.x * ground->scale.x, 0});
}

}  // namespace

double tidy(double number) {
    // Adding zero turns -0 into the 0 that a file would give back.
    return std::clamp(std::round(number * 100) / 100, -limits::coordinate, limits::coordinate) + 0.0;
}

Vec2 tidy(Vec2 point) {
    return {tidy(point.x), tidy(point.y)};
}

void turn_about(Entity& entity, Vec2 pivot, double degrees) {
    const Vec2 turn = direction(degrees);
    entity.position = tidy(pivot + rotated(entity.position - pivot, turn));
    // What keeps its angle does not carry its points round with it.
    if (!info_of(entity.kind).turns) map_point_properties(entity, [turn](Vec2 v) { return rotated(v, turn); });
    const bool is_nearer_quarter_turn = std::abs(turn.y) > std::abs(turn.x);
    if (info_of(entity.kind).turns) {
        entity.angle = tidy_angle(entity.angle + degrees);
    } else if (is_nearer_quarter_turn && has_exact_box(entity)) {
        const Vec2 sides = box_of(entity)->half * 2;
        field_with_role(fields_of(entity), FieldRole::size)->set(entity, Vec2{sides.y, sides.x});
    }
}

void scale_about(Entity& entity, Vec2 pivot, Vec2 factor) {
    const Vec2 turn = entity.pose().turn;
    const auto map = [&](Vec2 v) { return unrotated(scaled(rotated(v, turn), factor), turn); };
    entity.position = tidy(pivot + scaled(entity.position - pivot, factor));
    for (const Field<Entity>& field : fields_of(entity)) {
        if (holds_own_points(field)) map_field(entity, field, map);
    }
    map_point_properties(entity, map);
    scale_sizes(entity, factor.x == factor.y ? factor : Vec2{length(map({1, 0})), length(map({0, 1}))});
}

void flip_about(Entity& entity, Vec2 centre, Axis axis, const Settings& settings) {
    const Vec2 sense = axis == Axis::x ? Vec2{-1, 1} : Vec2{1, -1};
    entity.position = centre + scaled(entity.position - centre, sense);
    // A mirror from top to bottom is one from left to right, and half a turn.
    if (info_of(entity.kind).turns) {
        entity.angle = tidy_angle((axis == Axis::x ? 0 : 180) - entity.angle);
    } else if (axis == Axis::y) {
        map_point_properties(entity, [](Vec2 v) { return v * -1; });
    }
    mirror(entity, settings);
    entity.position = tidy(entity.position);
}

}  // namespace apsis

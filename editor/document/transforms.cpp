#include "editor/document/transforms.h"

#include <algorithm>
#include <map>

#include "core/level/geometry.h"
#include "core/level/kind_fields.h"
#include "editor/document/edits.h"
#include "editor/document/tile_edits.h"

namespace apsis {
namespace {

template <class Change>
void change_selection(Edit& edit, Change change) {
    change_entities(edit.level, with_contents_of_rooms(edit.level, edit.selection), [&](Entity& entity) {
        if (has_place(entity)) change(entity);
    });
}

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
}

/// Left stays left, unless a wave that ends in mid-swing cannot be told from its other end.
void mirror_path(LineWell& well) {
    if (well.wave) well.wave->amplitude *= -1;
    if (well.wave && std::remainder(well.wave->periods, 0.5) != 0) return;
    if (well.wave && std::remainder(well.wave->periods, 1.0) != 0) well.wave->amplitude *= -1;
    std::swap(well.left_checker, well.right_checker);
    std::reverse(well.points.begin(), well.points.end());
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
    if (auto* line = entity.as<LineWell>()) mirror_path(*line);
    if (auto* tiles = entity.as<Tiles>()) mirror_tiles(*tiles);
    // A ground block's position is its left corner, which was its right.
    const auto* ground = entity.as<Ground>();
    const Sprite* sprite = ground ? settings.find_sprite(ground->sprite) : nullptr;
    if (sprite) entity.position = entity.pose().to_world(Vec2{-sprite->size.x * ground->scale.x, 0});
}

/// What is lined up as one: an entity, or a group.
struct Thing {
    std::vector<EntityKey> members;  ///< With what is in its rooms and not selected.
    Box bounds;
};

std::vector<Thing> things_in(const Edit& edit) {
    std::vector<Thing> things;
    std::map<const Entity*, std::size_t> of_rooms;
    std::map<std::string, std::size_t> groups;
    for (const EntityKey& key : edit.selection) {
        const Entity* entity = edit.level.entities().find(key);
        if (!entity || !has_place(*entity)) continue;
        std::size_t place = things.size();
        if (!entity->group.empty()) {
            groups.try_emplace(entity->group, place);
            place = groups[entity->group];
        }
        if (place == things.size()) things.emplace_back();
        things[place].members.push_back(key);
        things[place].bounds.add(bounds_of(*entity, edit.level.settings()));
        if (entity->is<Room>()) of_rooms[entity] = place;
    }
    visit_contents_of_rooms(edit.level, edit.selection, [&](const Entity& room, const Entity& inside) {
        if (!edit.selection.contains(inside.key())) things[of_rooms.at(&room)].members.push_back(inside.key());
    });
    return things;
}

double along(Vec2 v, Axis axis) {
    return axis == Axis::x ? v.x : v.y;
}

/// Moves from where things were in `start`, so that a room never takes along what another has just brought into it.
void shift(Edit& edit, const Edit& start, const Thing& thing, Axis axis, double by) {
    for (const EntityKey& key : thing.members) {
        const Vec2 to = start.level.entities().find(key)->position + (axis == Axis::x ? Vec2{by, 0} : Vec2{0, by});
        change_entity(edit.level, key, [&](Entity& entity) { entity.position = tidy(to); });
    }
}

}  // namespace

Box bounds_of(const Level& level, const Selection& selection) {
    Box box;
    for (const Entity* entity : entities_of(level, selection)) box.add(bounds_of(*entity, level.settings()));
    return box;
}

void rotate_selection(Edit& edit, Vec2 pivot, double degrees) {
    if (degrees == 0) return;
    const Vec2 turn = direction(degrees);
    change_selection(edit, [&](Entity& entity) {
        entity.position = tidy(pivot + rotated(entity.position - pivot, turn));
        const bool is_nearer_quarter_turn = std::abs(turn.y) > std::abs(turn.x);
        if (info_of(entity.kind).turns) {
            entity.angle = tidy_angle(entity.angle + degrees);
        } else if (is_nearer_quarter_turn && has_exact_box(entity)) {
            const Vec2 sides = box_of(entity)->half * 2;
            field_with_role(fields_of(entity), FieldRole::size)->set(entity, Vec2{sides.y, sides.x});
        }
    });
}

void scale_selection(Edit& edit, Vec2 pivot, Vec2 factor) {
    if (factor == Vec2{1, 1}) return;
    change_selection(edit, [&](Entity& entity) {
        const Vec2 turn = entity.pose().turn;
        const auto map = [&](Vec2 v) { return unrotated(scaled(rotated(v, turn), factor), turn); };
        entity.position = tidy(pivot + scaled(entity.position - pivot, factor));
        for (const Field<Entity>& field : fields_of(entity)) {
            if (holds_own_points(field)) map_field(entity, field, map);
        }
        scale_sizes(entity, factor.x == factor.y ? factor : Vec2{length(map({1, 0})), length(map({0, 1}))});
    });
}

void flip_selection(Edit& edit, Axis axis) {
    const Box box = bounds_of(edit.level, edit.selection);
    const Vec2 sense = axis == Axis::x ? Vec2{-1, 1} : Vec2{1, -1};
    const Settings settings = edit.level.settings();
    change_selection(edit, [&](Entity& entity) {
        entity.position = box.centre() + scaled(entity.position - box.centre(), sense);
        // A mirror from top to bottom is one from left to right, and half a turn.
        if (info_of(entity.kind).turns) entity.angle = tidy_angle((axis == Axis::x ? 0 : 180) - entity.angle);
        mirror(entity, settings);
        entity.position = tidy(entity.position);
    });
}

void align_selection(Edit& edit, Axis axis, double share) {
    const Edit start = edit;
    const auto mark = [&](const Box& box) { return along(lerp(box.min, box.max, share), axis); };
    const double wanted = mark(bounds_of(edit.level, edit.selection));
    for (const Thing& thing : things_in(start)) shift(edit, start, thing, axis, wanted - mark(thing.bounds));
}

void distribute_selection(Edit& edit, Axis axis) {
    const Edit start = edit;
    std::vector<Thing> things = things_in(start);
    if (things.size() < 3) return;
    std::stable_sort(things.begin(), things.end(), [&](const Thing& a, const Thing& b) {
        return along(a.bounds.centre(), axis) < along(b.bounds.centre(), axis);
    });
    double at = along(things.front().bounds.min, axis);
    double free = along(things.back().bounds.max, axis) - at;
    for (const Thing& thing : things) free -= along(thing.bounds.size(), axis);
    for (const Thing& thing : things) {
        shift(edit, start, thing, axis, at - along(thing.bounds.min, axis));
        at += along(thing.bounds.size(), axis) + free / static_cast<double>(things.size() - 1);
    }
}

}  // namespace apsis

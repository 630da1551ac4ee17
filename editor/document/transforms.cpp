#include "editor/document/transforms.h"
#include <algorithm>
#include "core/level/geometry.h"
#include "core/level/kind_fields.h"
#include "editor/document/edits.h"
#include "editor/document/tile_edits.h"

namespace apsis {
namespace {

template <class Change>
void change_selection(Edit& edit, Change change) {
    change_entities(edit.level, with_contents_of_rooms(edit.level, edit.selection), [&](Entity& entity) {
        if (!entity.is<Wire>()) change(entity);
    });
}

/// Maps each point that the entity holds in its own space, and each vector in the fields with those keys.
template <class Map>
void map_points(Entity& entity, Map map, std::initializer_list<std::string_view> vectors = {}) {
    for (const Field<Entity>& field : fields_of(entity)) {
        const bool named = std::find(vectors.begin(), vectors.end(), field.key) != vectors.end();
        if (!named && (field.meaning != Meaning::point || field.key == "position")) continue;
        Value value = field.get(entity);
        const auto map_all = [&](Points& points) {
            for (Vec2& point : points) point = tidy(map(point));
        };
        if (auto* point = std::get_if<Vec2>(&value)) *point = tidy(map(*point));
        if (auto* points = std::get_if<Points>(&value)) map_all(*points);
        if (auto* lists = std::get_if<PointLists>(&value)) std::for_each(lists->begin(), lists->end(), map_all);
        field.set(entity, std::move(value));
    }
}

double tidy_angle(double degrees) {
    const double angle = tidy(std::remainder(degrees, 360.0));
    return angle == -180 ? 180 : angle + 0.0;
}

/// `own` is the factor along each of the entity's own axes.
void scale_sizes(Entity& entity, Vec2 own) {
    const double mean = own.x == own.y ? own.x : std::sqrt(own.x * own.y);
    if (auto* decor = entity.as<Decor>()) decor->size = box_of(entity)->half * 2;
    if (auto* line = entity.as<LineWell>(); line && line->wave)
        line->wave->amplitude = tidy(line->wave->amplitude * own.y);
    if (Pull* pull = pull_of(entity); pull && pull->range) {
        // The range keeps its distance from the surface, so that a jump that it held is still held.
        pull->range = std::max(tidy(*pull->range + pull->radius * (mean - 1)), 0.0);
    }
    for (const Field<Entity>& field : fields_of(entity)) {
        const auto held = [&](double number, double unit) {
            return std::clamp(std::round(number * unit) / unit, field.range.min, field.range.max);
        };
        if (field.key == "radius" || field.key == "text_size")
            field.set(entity, held(std::get<double>(field.get(entity)) * mean, 100));
        if (field.key != "size" && field.key != "scale" && field.key != "cell") continue;
        const Vec2 size = scaled(std::get<Vec2>(field.get(entity)), own);
        const double unit = field.key == "scale" ? 1e5 : 100;
        field.set(entity, Vec2{held(size.x, unit), held(size.y, unit)});
    }
}

/// Left stays left, unless a wave that ends in mid-swing cannot be told from its other end.
void mirror_path(LineWell& well) {
    if (well.wave) well.wave->amplitude *= -1;
    if (well.wave && std::remainder(well.wave->periods, 0.5) != 0) return;
    if (well.wave && std::remainder(well.wave->periods, 1.0) != 0) well.wave->amplitude *= -1;
    std::swap(well.left_checker, well.right_checker);
    std::reverse(well.points.begin(), well.points.end());
}

/// Mirrors the entity from its own left to its own right, where it is.
void mirror(Entity& entity, const Settings& settings) {
    map_points(entity, [](Vec2 v) { return Vec2{0 - v.x, v.y}; }, {"velocity", "gravity"});
    if (auto* line = entity.as<LineWell>()) mirror_path(*line);
    if (auto* enemy = entity.as<Enemy>()) enemy->direction = 0 - enemy->direction;
    if (auto* decor = entity.as<Decor>()) decor->flip_x = !decor->flip_x;
    if (auto* tiles = entity.as<Tiles>()) mirror_tiles(*tiles);
    if (auto* ground = entity.as<Ground>()) {
        ground->flip_x = !ground->flip_x;
        if (const Sprite* sprite = settings.find_sprite(ground->sprite))
            entity.position = entity.pose().to_world(Vec2{-sprite->size.x * ground->scale.x, 0});
    }
}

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
        if (!entity || entity->is<Wire>()) continue;
        const std::size_t place =
            entity->group.empty() ? things.size() : groups.try_emplace(entity->group, things.size()).first->second;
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
        auto* room = entity.as<Room>();
        if (!room) entity.angle = tidy_angle(entity.angle + degrees);
        if (room && std::abs(turn.y) > std::abs(turn.x)) std::swap(room->size.x, room->size.y);
    });
}

void scale_selection(Edit& edit, Vec2 pivot, Vec2 factor) {
    if (factor == Vec2{1, 1}) return;
    change_selection(edit, [&](Entity& entity) {
        const Vec2 turn = entity.pose().turn;
        const auto map = [&](Vec2 v) { return unrotated(scaled(rotated(v, turn), factor), turn); };
        entity.position = tidy(pivot + scaled(entity.position - pivot, factor));
        map_points(entity, map);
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
        if (!entity.is<Room>()) entity.angle = tidy_angle((axis == Axis::x ? 0 : 180) - entity.angle);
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

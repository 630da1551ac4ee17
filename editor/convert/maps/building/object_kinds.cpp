#include "editor/convert/maps/building/object_kinds.h"

#include "core/level/geometry.h"
#include "core/level/kind_fields.h"
#include "core/math/offset.h"
#include "core/math/polygon.h"

namespace apsis {
namespace {

/// Another tool's text size is that of the font, and a sign's that of a line.
constexpr double line_in_font_sizes = 1.2;
/// In px. A spawn stands in a box this much taller than the player, so that it starts clear of the ground.
constexpr double spawn_clearance = 2;
/// Sets the field, if the kind has it, to the nearest value in its range.
void set_held(Entity& entity, std::string_view key, Value value) {
    const Field<Entity>* field = find_field(fields_of(entity), key);
    if (!field) return;
    const auto held = [&](double n) {
        return std::clamp(std::round(n * 100) / 100, field->range.min, field->range.max);
    };
    if (auto* number = std::get_if<double>(&value)) *number = held(*number);
    if (auto* size = std::get_if<Vec2>(&value)) *size = {held(size->x), held(size->y)};
    field->set(entity, std::move(value));
}

void dress_as_decor(Entity& entity, const ForeignObject& object, Vec2 size) {
    const Flips flips = object.flips;
    Decor decor{.image = object.face.image,
                .region = object.face.region,
                .flip_x = flips.x,
                .flip_y = flips.y,
                .animation = object.face.animation};
    // Decor cannot swap its axes, but a quarter turn and a flip do the same.
    if (flips.swapped) {
        entity.angle += 90;
        decor.flip_x = flips.y;
        decor.flip_y = !flips.x;
        std::swap(size.x, size.y);
    }
    entity.kind = decor;
    set_held(entity, "size", size);
}

/// What is low stands on the bottom of the object's box.
void stand_in(Entity& entity, const TurnedBox& box, double height) {
    entity.position = to_hundredths(box.pose.to_world(Vec2{0, box.half.y - height / 2}));
}

Points outline_of_marker(const ForeignObject& object, const Entity& marker) {
    Points path = object.pose().to_world(object.points);
    if (object.form == ForeignObject::Form::polygon && !path.empty()) path.push_back(path.front());
    for (Vec2& point : path) point = to_hundredths(marker.pose().to_local(point));
    return path;
}

std::vector<PointLists> each_alone(const PointLists& rings) {
    std::vector<PointLists> pieces;
    for (const Points& ring : rings) pieces.push_back({ring});
    return pieces;
}

}  // namespace

Vec2 to_hundredths(Vec2 point) {
    // Adding zero turns -0 into 0.
    return {std::round(point.x * 100) / 100 + 0.0, std::round(point.y * 100) / 100 + 0.0};
}

Entity entity_for(const ForeignObject& object, std::string_view kind, const Player& player) {
    const TurnedBox box = object.box();
    const Vec2 size = box.half * 2;
    Entity entity = std::ranges::find(known_kinds(), kind, &KindInfo::key)->blank;
    entity.position = to_hundredths(box.pose.position);
    entity.angle = std::remainder(object.angle, 360.0) + 0.0;
    entity.name = object.name;
    if (entity.is<Decor>()) {
        dress_as_decor(entity, object, size);
    } else if (auto* sign = entity.as<Sign>()) {
        sign->text = object.text;
        entity.color = object.color;
        set_held(entity, "text_size", object.text_size * line_in_font_sizes);
    } else if (auto* marker = entity.as<Marker>()) {
        *marker = {object.type, object.points.empty() ? to_hundredths(size) : Vec2{},
                   outline_of_marker(object, entity)};
        entity.color = object.color;
    } else if (entity.is<Spawn>()) {
        stand_in(entity, box, player.height + spawn_clearance);
    } else if (size.x > 0 && size.y > 0) {
        const double low = entity.is<Button>() || entity.is<Pad>() ? box_of(entity)->half.y * 2 : size.y;
        set_held(entity, "size", Vec2{size.x, low});
        set_held(entity, "radius", std::min(size.x, size.y) / 2);
        stand_in(entity, box, entity.is<Enemy>() ? 2 * *radius_of(entity) : low);
    }
    if (auto* door = entity.as<Door>())
        door->slide = door->is_ledge() ? Vec2{-door->size.x, 0} : Vec2{0, -door->size.y};
    if (auto* button = entity.as<Button>()) button->mode = SwitchMode::once;
    if (auto* trigger = entity.as<Trigger>()) trigger->mode = SwitchMode::once;
    if (auto* enemy = entity.as<Enemy>(); enemy && object.flips.x) enemy->direction = -1;
    if (auto* well = entity.as<Well>()) well->pull.solid = true;
    return entity;
}

std::vector<Entity> line_for(const ForeignObject& object, bool unseen) {
    Points points = object.points;
    if (object.form != ForeignObject::Form::polyline) {
        points = object.rings().front();
        for (Vec2& point : points) point = object.pose().to_local(point);
        points.push_back(points.front());
    }
    for (Vec2& point : points) point = to_hundredths(point);
    points = without_repeats(points, false);
    if (points.size() < 2) return {};
    return {{.kind = Solid{.points = points, .unseen = unseen, .open = true},
             .position = to_hundredths(object.corner),
             .angle = object.angle}};
}

std::vector<Entity> solids_for(const PointLists& rings, bool unseen) {
    std::vector<Entity> solids;
    // Merging takes more than linear time, so a great many are merged some at a time.
    constexpr std::ptrdiff_t at_a_time = 1000;
    std::vector<PointLists> pieces;
    auto first = rings.begin();
    while (first != rings.end()) {
        const PointLists some(first, first + std::min(at_a_time, rings.end() - first));
        first += std::ssize(some);
        std::ranges::move(rings_are_tangled(some) ? each_alone(some) : combined(some, Boolean::unite, {}),
                          std::back_inserter(pieces));
    }
    for (PointLists& piece : pieces) {
        const Vec2 position = Box::of(piece.front()).min;
        for (Points& ring : piece) {
            for (Vec2& point : ring) point = to_hundredths(point - position);
        }
        solids.push_back(
            {.kind = Solid{.points = piece.front(), .holes = {piece.begin() + 1, piece.end()}, .unseen = unseen},
             .position = position});
    }
    return solids;
}

}  // namespace apsis

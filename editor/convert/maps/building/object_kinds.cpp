#include "editor/convert/maps/building/object_kinds.h"

#include <set>
#include "core/base/limits.h"
#include "core/level/geometry.h"
#include "core/level/kind_fields.h"
#include "core/math/offset.h"
#include "core/math/polygon.h"
#include "core/sim/terrain/terrain.h"

namespace apsis {
namespace {

/// Another tool's text size is that of the font, and a sign's that of a line.
constexpr double line_in_font_sizes = 1.2;
/// In px. A spawn stands in a box this much taller than the player, so that it starts clear of the ground.
constexpr double spawn_clearance = 2;
/// How many objects a signal is followed to. It bounds the time that a huge web of references takes.
constexpr std::size_t most_relayed = 1000;

// Looking for a place to start.
/// How much of the way up ground must face, which takes slopes of up to about 45°.
constexpr double least_upward = 0.7;
/// Along an edge, places are tried a player's width apart, up to this many radii from its start.
constexpr int most_radii_along = 40;
/// In radii, so that the first place does not touch a wall at the edge's start.
constexpr double wall_clearance = 0.2;
/// In px, so that the player is clear of a slope.
constexpr double drop_height = 5;
/// In px from the area's left, where a start is wanted.
constexpr double start_inset = 48;
/// It bounds the time that a huge map takes.
constexpr std::size_t most_places_tried = 2000;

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
    Decor decor{.image = object.face.image, .region = object.face.region, .flip_x = flips.x, .flip_y = flips.y};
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

Points path_in(const ForeignObject& object, const Entity& entity) {
    Points path = object.pose().to_world(object.points);
    if (object.form == ForeignObject::Form::polygon && !path.empty()) path.push_back(path.front());
    path.resize(std::min(path.size(), limits::points_in_shape));
    for (Vec2& point : path) point = to_hundredths(entity.pose().to_local(point));
    return path;
}

std::vector<PointLists> each_alone(const PointLists& rings) {
    std::vector<PointLists> pieces;
    for (const Points& ring : rings) pieces.push_back({ring});
    return pieces;
}

bool has_room_to_stand(const Terrain& terrain, const Player& player, Vec2 centre) {
    const Vec2 reach{0, player.height / 2 - player.radius};
    bool clear = true;
    terrain.query(Box::around(centre, player.height), [&](const Edge& edge) {
        for (const Vec2 at : {centre - reach, centre, centre + reach})
            clear = clear && distance(edge.line.nearest(at), at) >= player.radius + edge.radius;
    });
    return clear && !terrain.contains(centre);
}

/// What the entity refers to. A signal passes on through markers, which may be the other tool's relays.
std::vector<const Entity*> referred_to(const Entity& entity, const std::map<std::string, const Entity*>& by_id) {
    std::vector<const Entity*> reached{&entity};
    for (std::size_t i = 0; i < reached.size() && reached.size() < most_relayed; ++i) {
        const bool is_followed = i == 0 || (gives_signal(entity) && reached[i]->is<Marker>());
        if (!is_followed) continue;
        for (const Property& property : reached[i]->properties) {
            if (property.type != Property::Type::entity) continue;
            const auto other = by_id.find(std::get<std::string>(property.value));
            if (other != by_id.end() && std::ranges::count(reached, other->second) == 0)
                reached.push_back(other->second);
        }
    }
    return {reached.begin() + 1, reached.end()};
}

/// Whether a reference between the two is likely a signal. A pickup or an enemy that names a platform may only ride it.
bool is_meant_as_wire(const Entity& from, const Entity& to) {
    const bool is_key = from.is<Pickup>() || from.is<Enemy>();
    return is_key ? to.is<Door>() : gives_signal(from) && takes_signal(to);
}

/// Where the player's centre would be, a little over each piece of floor in the area.
Points places_over_floors(const Terrain& terrain, const Player& player, const Box& area) {
    Points places;
    terrain.query(area, [&](const Edge& edge) {
        if (edge.radius > 0 || edge.outward().y > -least_upward) return;
        const Vec2 along = normalized(edge.line.b - edge.line.a);
        const auto [first, last] = area.clip(edge.line.a, along, distance(edge.line.a, edge.line.b));
        for (int radii = 1; radii < most_radii_along && first + player.radius * radii < last; radii += 2) {
            const Vec2 foot = edge.line.a + along * (first + player.radius * (radii + wall_clearance));
            places.push_back(to_hundredths(foot + Vec2{0, -player.height / 2 - drop_height}));
        }
    });
    return places;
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
        *marker = {object.type, object.points.empty() ? to_hundredths(size) : Vec2{}, path_in(object, entity)};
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
    if (auto* platform = entity.as<Platform>(); platform && object.points.empty())
        platform->path = path_in(object, entity);
    if (auto* well = entity.as<Well>()) well->pull.solid = true;
    if (!object.face.region) set_held(entity, "image", object.face.image);
    return entity;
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

void wire_references(std::vector<Entity>& entities, const std::set<std::string>& settled,
                     const std::function<std::string(const std::string&)>& unused_id) {
    std::map<std::string, const Entity*> by_id;
    for (const Entity& entity : entities) by_id[entity.id] = &entity;
    std::map<std::string, std::set<std::string>> sources;
    for (Entity& entity : entities) {
        if (settled.contains(entity.id)) continue;
        for (const Entity* other : referred_to(entity, by_id)) {
            if (is_meant_as_wire(entity, *other)) sources[other->id].insert(entity.id);
            if (is_meant_as_wire(*other, entity)) sources[entity.id].insert(other->id);
            if (auto* pad = entity.as<Pad>(); pad && other->is<Pad>())
                *pad = {.size = pad->size, .mode = PadMode::teleport, .target = other->id};
        }
    }
    for (const auto& [target, from] : sources)
        entities.push_back({unused_id("wire-" + target), Wire{{from.begin(), from.end()}, {target}}});
}

std::optional<Vec2> free_ground(const Level& level, const Box& area, std::optional<Vec2> near) {
    const Player& player = level.settings().player;
    const Terrain terrain(level);
    if (near && !terrain.contains(*near)) return near;
    Points places = places_over_floors(terrain, player, area);
    const auto unlikeliness = [&](Vec2 at) {
        if (near) return distance(at, *near);
        // Of places at the left, the lowest is the likeliest to be a floor and not a roof.
        return std::abs(at.x - area.min.x - start_inset) - at.y / 2;
    };
    std::ranges::stable_sort(places, {}, unlikeliness);
    std::vector<TurnedBox> dangers;
    for (const Entity& entity : level.entities()) {
        if (entity.is<Hazard>() || entity.is<Door>() || entity.is<Goal>()) dangers.push_back(*box_of(entity));
    }
    places.resize(std::min<std::size_t>(places.size(), most_places_tried));
    for (const Vec2 at : places) {
        const bool is_safe =
            std::ranges::none_of(dangers, [&](const TurnedBox& box) { return box.distance_to(at) < player.height; });
        if (area.contains(at) && is_safe && has_room_to_stand(terrain, player, at)) return at;
    }
    return std::nullopt;
}

}  // namespace apsis

#include "editor/convert/maps/building/start.h"

#include <algorithm>
#include "core/base/text.h"
#include "core/level/geometry.h"
#include "core/level/level_bounds.h"
#include "core/sim/terrain/terrain.h"
#include "editor/convert/maps/building/object_kinds.h"

namespace apsis {
namespace {

// In px.
constexpr double spawn_search_reach = 2000;  ///< Round a spawn that is buried.
constexpr double spawn_search_margin = 100;  ///< Round the whole level, so that its topmost ground counts.
constexpr double added_floor_thickness = 16;
/// A player who starts a little to the side of ground can still steer onto it.
constexpr double steering_reach = 32;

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

bool has_room_to_stand(const Terrain& terrain, const Player& player, Vec2 centre) {
    const Vec2 reach{0, player.height / 2 - player.radius};
    bool clear = true;
    terrain.query(Box::around(centre, player.height), [&](const Edge& edge) {
        for (const Vec2 at : {centre - reach, centre, centre + reach})
            clear = clear && distance(edge.line.nearest(at), at) >= player.radius + edge.radius;
    });
    return clear && !terrain.contains(centre);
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

bool is_among_deadly_tiles(const Level& level, Vec2 centre) {
    const Vec2 feet = centre + Vec2{0, level.settings().player.height / 2};
    for (const Entity* entity : level.entities().of(kinds_of<Tiles>)) {
        const Tiles& tiles = *entity->as<Tiles>();
        for (const PlacedTile& tile : tiles.map.at(cell_at(in_cells(*entity, tiles, feet)))) {
            if (tiles.map.faces()[tile.face].surface.deadly) return true;
        }
    }
    return false;
}

/// Where a player can stand, at the left of the area or else nearest a point. Nothing if there is no such place.
std::optional<Vec2> free_ground(const Level& level, const Terrain& terrain, const Box& area, std::optional<Vec2> near) {
    const Player& player = level.settings().player;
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
        if (area.contains(at) && is_safe && has_room_to_stand(terrain, player, at) && !is_among_deadly_tiles(level, at))
            return at;
    }
    return std::nullopt;
}

/// Whether a player who starts there has anything to land on or in.
bool has_landing(const Level& level, const Terrain& terrain, Vec2 start) {
    const Box below{start - Vec2{steering_reach, 0}, {start.x + steering_reach, Box::endless}};
    bool has_ground = false;
    terrain.query(below, [&](const Edge&) { has_ground = true; });
    const auto is_below = [&](const Entity* entity) {
        return travel_bounds(*entity, level.settings()).overlaps(below);
    };
    return has_ground ||
           std::ranges::any_of(level.entities().of(kinds_of<Platform, Water, Ladder, Pad, Door>), is_below);
}

}  // namespace

void settle_start(Level& level, Entity spawn, bool is_given, const Box& first_room, Names& warnings) {
    const Terrain terrain(level);
    const bool is_buried = is_given && terrain.contains(spawn.position);
    if (is_given && !is_buried && has_landing(level, terrain, spawn.position)) return;

    const std::optional<Vec2> near = is_given ? std::optional(spawn.position) : std::nullopt;
    std::optional<Vec2> place =
        free_ground(level, terrain, near ? Box::around(*near, spawn_search_reach) : first_room, near);
    if (!place) place = free_ground(level, terrain, bounds_without_art(level).grown(spawn_search_margin), near);
    if (place && !is_given) warnings.emplace_back("Nothing is named as the start, so one was put on free ground.");
    if (place && is_given)
        warnings.emplace_back(is_buried ? "The start was inside the ground, and was moved out."
                                        : "Nothing solid lies under the start, so it was moved to the nearest ground.");
    if (!place) {
        const Box floor{{first_room.min.x, first_room.max.y - added_floor_thickness}, first_room.max};
        const std::string id = unused_name(
            "floor", [&](const std::string& name) { return level.entities().find(name); }, '-');
        level.put({.id = id, .kind = Solid{TurnedBox{{}, floor.size() / 2}.outline()}, .position = floor.centre()});
        warnings.emplace_back("Nothing that is solid has room to stand on, so a floor was added.");
        const bool is_over_floor = is_given && !is_buried && first_room.contains(spawn.position);
        place = is_over_floor ? spawn.position
                              : Vec2{floor.centre().x, floor.min.y - level.settings().player.height / 2 - 1};
    }
    spawn.position = *place;
    level.put(std::move(spawn));
}

}  // namespace apsis

#pragma once

#include <optional>
#include <span>

#include "apsis/box.h"
#include "core/level/level.h"

/// The shapes that entities' fields describe, in world space. The simulation, the drawing and picking all take them
/// from here. Faulty values give odd or empty shapes, never a crash.
namespace apsis {

/// From the left checker to the right, with at least one point.
Points path_of(const Entity& entity, const LineWell& well);
/// The same for either kind of well: a planet's is its centre.
Points path_of(const Entity& well);

/// How many straight pieces a wave is made of.
double steps_of(const Wave& wave);

/// The point of a wave at `u`, from 0 at the left checker to 1 at the right, in the entity's own space.
Vec2 wave_point(const LineWell& well, const Wave& wave, double u);

/// The outline, clockwise on screen, and then the holes, the other way. Empty if there is no outline, as for one
/// that is open.
PointLists rings_of(const Entity& entity, const Solid& solid);
/// The line of a solid that is open, with at least two points. Empty for any other.
Points line_of(const Entity& entity, const Solid& solid);
/// Its rings; or for one that is open, a ring that goes along its line and back, and so has a side that faces each way.
PointLists walked_rings(const Entity& entity, const Solid& solid);
/// In px. A line is given this much on each side wherever ground must have an area: for props, and in outlines.
constexpr double open_line_radius = 0.2;

/// Where a ground block puts its sprite's pixels.
struct SpritePlacement {
    Pose pose;
    Vec2 scale;
    Vec2 size;
    bool flipped = false;

    SpritePlacement(const Entity& entity, const Ground& ground, const Sprite& sprite);
    Vec2 to_world(Vec2 pixel) const;
    Vec2 to_pixel(Vec2 world) const;
    Points to_world(Points pixels) const;
    TurnedBox frame() const;
};

/// For each height line, the ring from the line down to the sprite's bottom edge, clockwise on screen.
PointLists rings_of(const SpritePlacement& placement, const Sprite& sprite);

/// A box that is given in a tile layer's cells.
TurnedBox box_of(const Entity& entity, const Tiles& tiles, const Box& cells);
/// A point of the world, in a tile layer's cells.
Vec2 in_cells(const Entity& entity, const Tiles& tiles, Vec2 point);

/// The other way round, for rings.
PointLists from_cells(const Entity& entity, const Tiles& tiles, PointLists rings);

/// The rings of any fixed ground that is made of polygons, and none for the other kinds.
PointLists polygon_rings(const Entity& entity, const Settings& settings);

/// The outer ends of a ground block's height lines, left and then right, from the block's position and unturned.
using GroundEnds = std::array<Vec2, 2>;
std::optional<GroundEnds> ends_of(const Entity& entity, const Settings& settings);

/// The offsets that a platform goes through, in world space, starting with zero. From the last it goes to the first.
Points route_of(const Entity& entity, const Platform& platform);

/// The radius of a kind that is round, and otherwise nothing.
std::optional<double> radius_of(const Entity& entity);

/// The box of a kind that has a `size` about its centre. A sign's is an estimate, since the core has no font.
std::optional<TurnedBox> box_of(const Entity& entity);

/// Whether it has a box that is no estimate, but is set by a field.
bool has_exact_box(const Entity& entity);

/// The outlines that show it as hovered or selected. Only what has no place has none.
PointLists silhouette_of(const Entity& entity, const Settings& settings);

/// The point on it at which a wire ends. That is its position, unless its shape lies elsewhere.
Vec2 wire_anchor(const Entity& entity, const Settings& settings);

/// What stands in for something that has no shape, or whose shape is missing.
TurnedBox placeholder_box(const Entity& entity);
Box placeholder_bounds(const Entity& entity);

/// Of points that are given in a pose's own space.
Box bounds_of(const Pose& pose, std::span<const Vec2> points);

/// How many points its shape or its path has, worked out without making them. Tiles that may cross each other count
/// for the crossings too.
std::size_t point_count(const Entity& entity, const Settings& settings);

/// What it takes up, without its range or a door's slide. A wire takes up nothing.
Box bounds_of(const Entity& entity, const Settings& settings);

/// The same, with all that a door or a platform sweeps, and a marker's points.
Box travel_bounds(const Entity& entity, const Settings& settings);

/// False for decor and tiles that have parallax, which are seldom seen where they are placed.
bool is_seen_where_placed(const Entity& entity, const Settings& settings);

}  // namespace apsis

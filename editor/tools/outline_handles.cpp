#include <algorithm>

#include "core/level/geometry.h"
#include "editor/document/edits.h"
#include "editor/tools/handles.h"

namespace apsis {
namespace {

/// Past this many points, handles would hide the shape and cost more than they give.
constexpr std::size_t most_handles = 2000;

/// A solid's outline is ring 0, and its holes follow.
template <class S>
auto& ring_of(S& solid, std::size_t ring) {
    return ring == 0 ? solid.points : solid.holes[ring - 1];
}

/// Changes a sprite's height line. A sprite of a library is first copied into the level, so the shared file is
/// untouched.
template <class Change>
void change_line(Level& level, const std::string& name, std::size_t line, Change change) {
    change_settings(level, [&](Settings& settings) {
        Sprite sprite = *settings.find_sprite(name);
        change(sprite.height_lines[line], sprite.size);
        settings.sprites[name] = std::move(sprite);
    });
}

/// Keeps a point of a height line inside its sprite, and between its neighbours.
void put_point(Points& line, std::size_t index, Vec2 point, Vec2 size) {
    const double left = index > 0 ? line[index - 1].x : 0;
    const double right = index + 1 < line.size() ? line[index + 1].x : size.x;
    line[index] = {std::max(left, std::min(point.x, right)), std::max(0.0, std::min(point.y, size.y))};
}

}  // namespace

void add_solid_handles(Handles& handles, const Entity& entity, double pixel) {
    const Pose pose = entity.pose();
    const Solid& solid = *entity.as<Solid>();
    for (std::size_t r = 0; r <= solid.holes.size(); ++r) {
        const Points ring = pose.to_world(ring_of(solid, r));
        for (std::size_t i = 0; i < ring.size() && ring.size() <= most_handles; ++i) {
            const Vec2 before = ring[(i + ring.size() - 1) % ring.size()];
            const auto place = static_cast<std::ptrdiff_t>(i);
            const auto local = [=](Vec2 to, const Snap& snap) {
                return tidy(pose.to_local(snap.point_from(before, to)));
            };
            const auto move = [=](Entity& e, Vec2 to, const Snap& snap) {
                ring_of(*e.as<Solid>(), r)[i] = local(to, snap);
            };
            const auto insert = [=](Entity& e, Vec2 to, const Snap& snap) {
                Points& points = ring_of(*e.as<Solid>(), r);
                points.insert(points.begin() + place, local(to, snap));
            };
            const auto remove = [=, key = entity.key()](Level& level) {
                change_entity(level, key, [&](Entity& e) {
                    Points& points = ring_of(*e.as<Solid>(), r);
                    points.erase(points.begin() + place);
                });
            };
            add_splitter(handles, before, ring[i], pixel, "point", reshaping(entity, insert));
            handles.push_back({"point", Handle::Style::point, ring[i], reshaping(entity, move)});
            if (ring.size() > 3) handles.back().remove = remove;
        }
    }
}

void add_ground_handles(Handles& handles, const Entity& entity, const Settings& settings, double pixel) {
    const Ground& ground = *entity.as<Ground>();
    const Sprite* sprite = settings.find_sprite(ground.sprite);
    if (!sprite) return;
    const SpritePlacement placement(entity, ground, *sprite);
    const auto pixel_at = [placement](Vec2 to) {
        const Vec2 at = placement.to_pixel(to);
        return Vec2{std::round(at.x), std::round(at.y)};
    };
    const std::string name = "height line point";
    for (std::size_t l = 0; l < sprite->height_lines.size(); ++l) {
        const Points line = placement.to_world(sprite->height_lines[l]);
        for (std::size_t i = 0; i < line.size() && line.size() <= most_handles; ++i) {
            const auto place = static_cast<std::ptrdiff_t>(i);
            const auto move = [=](Level& level, Vec2 to, const Snap&) {
                change_line(level, ground.sprite, l,
                            [&](Points& points, Vec2 size) { put_point(points, i, pixel_at(to), size); });
            };
            const auto insert = [=](Level& level, Vec2 to, const Snap& snap) {
                change_line(level, ground.sprite, l,
                            [&](Points& points, Vec2) { points.insert(points.begin() + place, Vec2{}); });
                move(level, to, snap);
            };
            const auto remove = [=](Level& level) {
                change_line(level, ground.sprite, l,
                            [&](Points& points, Vec2) { points.erase(points.begin() + place); });
            };
            if (i > 0) add_splitter(handles, line[i - 1], line[i], pixel, name, insert);
            handles.push_back({name, Handle::Style::point, line[i], move});
            if (line.size() > 2) handles.back().remove = remove;
        }
    }
}

}  // namespace apsis

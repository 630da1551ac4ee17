#pragma once

#include "apsis/apsis.h"
#include "core/level/geometry.h"
#include "core/level/ground_traits.h"
#include "core/level/tile_collision.h"
#include "core/level/traits.h"
#include "core/math/ellipse.h"
#include "core/math/polygon.h"
#include "core/sim/surfaces/ladders.h"

/// A run's shapes, worked out from its level and its views, with no index and none of the questions' own maths.
namespace apsis::test {

struct PlainShape {
    std::string id;
    Categories categories = 0;
    PointLists rings;
    std::vector<Edge> edges;  ///< The sides of those, or else capsules, or one-way tops.
    Box bounds;

    bool is_one_way() const { return (categories & category::one_way) != 0; }

    bool rings_hold(Vec2 point) const {
        int winding = 0;
        for (const Points& ring : rings) {
            if (ring_contains(ring, point)) winding += signed_area(ring) > 0 ? 1 : -1;
        }
        return winding > 0;
    }

    /// Negative if they overlap, though not by how much.
    double gap_to(const Probe& probe) const {
        const TurnedBox core{{probe.centre, direction(probe.angle)}, probe.size / 2};
        const Box near = core.bounds().grown(probe.radius + 1);
        if (!bounds.overlaps(near)) return 1;
        if (rings_hold(probe.centre)) return -1;
        double least = 1;
        for (const Edge& edge : edges) {
            if (!edge.bounds().overlaps(near)) continue;
            const double gap = contact_between(Hull(core), Hull(edge)).gap;
            const bool cores_meet = gap + edge.radius < 1e-9 || core.contains(edge.line.a);
            least = std::min(least, cores_meet ? -1 : gap - probe.radius);
        }
        return least;
    }
};

class PlainWorld {
public:
    PlainWorld(const CompiledLevel& compiled, const Simulation& run) {
        const PlayerView player = run.player();
        const Vec2 to_head = player.up * (player.height / 2 - player.radius);
        add_edges("", category::player, {{{player.position - to_head, player.position + to_head}, player.radius}});
        for (const Entity& entity : compiled.level.entities()) {
            const std::size_t index = run.find(entity.id).value_or(run.entity_count());
            if (run.entity(index).gone) continue;
            motion_ = run.motion(index);
            add_entity(entity, compiled.level.settings());
            for (const Landmark& ladder : compiled.ladders) {
                if (ladder.entity != &entity) continue;
                add_rings(entity, category::ladder, {ladder.rest.outline()});
                const std::optional<Edge> top = top_of_ladder(compiled, ladder);
                if (top) add_edges(entity.id, category::one_way, {*top});
            }
        }
    }

    std::vector<PlainShape> shapes;

private:
    void add_edges(const std::string& id, Categories categories, std::vector<Edge> edges, PointLists rings = {}) {
        Box bounds;
        for (Edge& edge : edges) {
            edge.line = {motion_.moved(edge.line.a), motion_.moved(edge.line.b)};
            bounds.add(edge.bounds());
        }
        for (Points& ring : rings) {
            for (Vec2& point : ring) point = motion_.moved(point);
        }
        if (!edges.empty()) shapes.push_back({id, categories, std::move(rings), std::move(edges), bounds});
    }

    void add_rings(const Entity& entity, Categories categories, const PointLists& rings, Vec2 one_way_up = {}) {
        const bool is_one_way = one_way_up != Vec2{};
        std::vector<Edge> edges;
        for (const Points& ring : rings) {
            for (std::size_t i = 0; i < ring.size(); ++i) {
                const Edge edge{{ring[i], ring[(i + 1) % ring.size()]}};
                if (!is_one_way || edge.faces(one_way_up)) edges.push_back(edge);
            }
        }
        if (is_one_way) categories = (categories & category::hazard) | category::one_way;
        add_edges(entity.id, categories, edges, is_one_way || is_open_solid(entity) ? PointLists{} : rings);
    }

    void add_tiles(const Entity& entity, const Tiles& tiles) {
        for (const auto& patches : {block_patches(entity, tiles), shelf_patches(entity, tiles)}) {
            for (const TilePatch& patch : patches)
                add_rings(entity, category::ground | (patch.surface.deadly ? category::hazard : 0), patch.rings,
                          patch.one_way_up);
        }
        add_rings(entity, category::hazard, deadly_rings(entity, tiles));
    }

    static Categories category_of_kind(const Entity& entity) {
        const std::vector<std::pair<KindSet, Categories>> table{{kinds_of<Door, Button, Platform>, category::mechanism},
                                                                {kinds_of<Crate, Ball>, category::prop},
                                                                {kinds_of<Enemy>, category::enemy},
                                                                {kinds_of<Hazard>, category::hazard},
                                                                {kinds_of<Pickup>, category::pickup},
                                                                {kinds_of<Goal>, category::goal},
                                                                {kinds_of<Checkpoint>, category::checkpoint},
                                                                {kinds_of<Trigger, Marker>, category::area},
                                                                {kinds_of<Water>, category::water},
                                                                {kinds_of<Pad>, category::pad}};
        for (const auto& [kinds, categories] : table) {
            if (kinds.contains(entity)) return categories;
        }
        return is_terrain(entity) ? category::ground : 0;
    }

    void add_entity(const Entity& entity, const Settings& settings) {
        if (const auto* tiles = entity.as<Tiles>()) return add_tiles(entity, *tiles);
        if (category_of_kind(entity) == 0) return;
        const Categories categories = category_of_kind(entity) | (is_deadly(entity) ? category::hazard : 0);
        const Vec2 up = is_one_way(entity) ? entity.pose().up() : Vec2{};
        const std::optional<TurnedBox> box = box_of(entity);
        const bool is_round_pool = entity.is<Water>() && entity.as<Water>()->round;
        const auto add_circle = [&](double radius) {
            add_edges(entity.id, categories, {{{entity.position, entity.position}, radius}});
        };
        if (const auto* solid = entity.as<Solid>()) {
            add_rings(entity, categories, walked_rings(entity, *solid), up);
        } else if (entity.is<Ground>()) {
            add_rings(entity, categories, polygon_rings(entity, settings));
        } else if (const Pull* pull = pull_of(entity)) {
            const Points path = path_of(entity);
            std::vector<Edge> edges;
            edges.reserve(path.size());
            for (std::size_t i = 0; i < path.size(); ++i)
                edges.push_back({{path[i], path[std::min(i + 1, path.size() - 1)]}, pull->radius});
            add_edges(entity.id, categories, edges);
        } else if (const std::optional<double> radius = radius_of(entity)) {
            add_circle(*radius);
        } else if (box && is_round_pool && box->half.x == box->half.y) {
            add_circle(box->half.x);
        } else if (box) {
            add_rings(entity, categories, {is_round_pool ? ellipse_in(*box) : box->outline()}, up);
        }
    }

    MotionView motion_;  ///< Of the entity that is being added.
};

}  // namespace apsis::test

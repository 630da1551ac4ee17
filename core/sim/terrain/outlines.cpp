#include "core/sim/terrain/outlines.h"

#include <map>

#include "core/level/geometry.h"
#include "core/level/motion/frame_tree.h"
#include "core/level/tile_collision.h"
#include "core/math/box_tree.h"
#include "core/math/offset.h"
#include "core/math/polygon.h"
#include "core/sim/terrain/edge.h"

namespace apsis {
namespace {

struct Piece {
    PointLists rings;
    std::vector<Stadium> stadiums;
};

Piece piece_of(const Entity& entity, const Settings& settings) {
    const auto* solid = entity.as<Solid>();
    const bool is_line = solid && solid->open;
    if (!pull_of(entity) && !is_line) return {polygon_rings(entity, settings)};
    const double radius = is_line ? open_line_radius : pull_of(entity)->radius;
    const Points path = is_line ? line_of(entity, *solid) : path_of(entity);
    Piece piece;
    if (path.size() == 1) piece.stadiums.push_back({{path[0], path[0]}, radius});
    for (std::size_t i = 1; i < path.size(); ++i) piece.stadiums.push_back({{path[i - 1], path[i]}, radius});
    return piece;
}

/// Adding zero turns minus zero into zero.
double to_hundredths(double px) {
    return std::round(px * 100) / 100 + 0.0;
}

Points rounded(Points points) {
    for (Vec2& point : points) point = {to_hundredths(point.x), to_hundredths(point.y)};
    return points;
}

/// Adds each run of sides that look toward `up`.
void add_one_way(Outlines& outlines, const Points& ring, Vec2 up) {
    const std::size_t count = ring.size();
    const auto faces_up = [&](std::size_t i) { return Edge{{ring[i % count], ring[(i + 1) % count]}}.faces(up); };
    for (std::size_t first = 0; first < count; ++first) {
        if (!faces_up(first) || faces_up(first + count - 1)) continue;
        Points run{ring[first]};
        for (std::size_t i = first; faces_up(i); ++i) run.push_back(ring[(i + 1) % count]);
        outlines.push_back({Outline::Type::one_way, rounded(std::move(run))});
    }
}

void add_one_way_parts(Outlines& outlines, const Entity& entity) {
    if (const auto* tiles = entity.as<Tiles>()) {
        for (const TilePatch& shelf : shelf_patches(entity, *tiles)) {
            for (const Points& ring : shelf.rings) add_one_way(outlines, ring, shelf.one_way_up);
        }
    } else if (const auto* solid = entity.as<Solid>(); solid && solid->one_way) {
        for (const Points& ring : walked_rings(entity, *solid)) add_one_way(outlines, ring, entity.pose().up());
    }
}

/// The boxes in groups, such that no two groups touch.
std::vector<std::vector<int>> touching_groups(const std::vector<Box>& boxes) {
    const BoxTree index(boxes);
    std::vector<std::vector<int>> groups;
    std::vector<bool> is_grouped(boxes.size());
    for (int first = 0; first < std::ssize(boxes); ++first) {
        if (is_grouped[first]) continue;
        is_grouped[first] = true;
        std::vector<int> group{first};
        for (std::size_t i = 0; i < group.size(); ++i) {
            index.query(boxes[group[i]], [&](int other) {
                if (!is_grouped[other]) group.push_back(other);
                is_grouped[other] = true;
            });
        }
        groups.push_back(std::move(group));
    }
    return groups;
}

bool is_lasting_ground(const Entity& entity) {
    return is_terrain(entity) && !crumbles(entity);
}

Outlines merged_outlines(const std::vector<const Entity*>& ground, const Settings& settings) {
    constexpr double margin = 1;  // In px: more than merging grows a piece.
    Outlines one_ways;
    std::vector<const Entity*> entities;
    std::vector<Box> boxes;
    for (const Entity* entity : ground) {
        add_one_way_parts(one_ways, *entity);
        const auto* solid = entity->as<Solid>();
        if (solid && solid->one_way) continue;
        entities.push_back(entity);
        boxes.push_back(bounds_of(*entity, settings).grown(margin));
    }
    // Merging costs more than linear time, so only pieces that may touch are merged together.
    Outlines outlines;
    for (const std::vector<int>& group : touching_groups(boxes)) {
        Piece all;
        Box window;
        for (const int member : group) {
            const Piece piece = piece_of(*entities[member], settings);
            all.rings.insert(all.rings.end(), piece.rings.begin(), piece.rings.end());
            all.stadiums.insert(all.stadiums.end(), piece.stadiums.begin(), piece.stadiums.end());
            window.add(boxes[member]);
        }
        for (Points& ring : merged(all.rings, all.stadiums, window)) {
            const Outline::Type type = signed_area(ring) > 0 ? Outline::Type::solid : Outline::Type::hole;
            outlines.push_back({type, rounded(std::move(ring))});
        }
    }
    outlines.insert(outlines.end(), one_ways.begin(), one_ways.end());
    return outlines;
}

}  // namespace

Outlines collision_outlines(const Level& level) {
    const FrameTree tree(level);
    std::vector<const Entity*> fixed;
    for (const Entity& entity : level.entities()) {
        if (is_lasting_ground(entity) && tree.frame_of(entity) == no_frame) fixed.push_back(&entity);
    }
    return merged_outlines(fixed, level.settings());
}

// An entity may have two frames, but only the one that it moves with can hold ground.
std::vector<CarriedOutlines> carried_collision_outlines(const Level& level) {
    const FrameTree tree(level);
    std::map<std::string, std::vector<const Entity*>> loads;
    for (const Entity* entity : tree.carried()) {
        if (is_lasting_ground(*entity)) loads[tree.frames()[tree.frame_of(*entity)].entity->id].push_back(entity);
    }
    std::vector<CarriedOutlines> carried;
    for (const auto& [id, ground] : loads) {
        Outlines outlines = merged_outlines(ground, level.settings());
        if (!outlines.empty()) carried.push_back({id, std::move(outlines)});
    }
    return carried;
}

}  // namespace apsis

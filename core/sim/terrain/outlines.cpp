#include "core/sim/terrain/outlines.h"
#include "core/level/geometry.h"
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
    if (!pull_of(entity)) return {polygon_rings(entity, settings)};
    const Points path = path_of(entity);
    Piece piece;
    for (std::size_t i = path.size() == 1 ? 0 : 1; i < path.size(); ++i)
        piece.stadiums.push_back({{path[i == 0 ? 0 : i - 1], path[i]}, pull_of(entity)->radius});
    return piece;
}

Points rounded(Points points) {
    for (Vec2& point : points) point = {std::round(point.x * 100) / 100 + 0.0, std::round(point.y * 100) / 100 + 0.0};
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

}  // namespace

Outlines collision_outlines(const Level& level) {
    Outlines one_ways;
    std::vector<const Entity*> entities;
    std::vector<Box> boxes;
    for (const Entity& entity : level.entities()) {
        if (const auto* solid = entity.as<Solid>(); solid && solid->one_way) {
            for (const Points& ring : rings_of(entity, *solid)) add_one_way(one_ways, ring, entity.pose().up());
        } else if (is_terrain(entity)) {
            entities.push_back(&entity);
            boxes.push_back(bounds_of(entity, level.settings()).grown(1));
        }
    }
    // Merging costs more than linear time, so only pieces that may touch are merged together.
    Outlines outlines;
    const BoxTree index(boxes);
    std::vector<bool> taken(entities.size());
    for (int first = 0; first < std::ssize(entities); ++first) {
        if (taken[first]) continue;
        taken[first] = true;
        Piece all;
        Box window;
        std::vector<int> cluster{first};
        for (std::size_t i = 0; i < cluster.size(); ++i) {
            const int member = cluster[i];
            const Piece piece = piece_of(*entities[member], level.settings());
            all.rings.insert(all.rings.end(), piece.rings.begin(), piece.rings.end());
            all.stadiums.insert(all.stadiums.end(), piece.stadiums.begin(), piece.stadiums.end());
            window.add(boxes[member]);
            index.query(boxes[member], [&](int other) {
                if (!taken[other]) cluster.push_back(other);
                taken[other] = true;
            });
        }
        for (Points& ring : merged(all.rings, all.stadiums, window)) {
            const Outline::Type type = signed_area(ring) > 0 ? Outline::Type::solid : Outline::Type::hole;
            outlines.push_back({type, rounded(std::move(ring))});
        }
    }
    outlines.insert(outlines.end(), one_ways.begin(), one_ways.end());
    return outlines;
}

}  // namespace apsis

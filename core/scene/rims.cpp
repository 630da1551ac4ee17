#include "core/scene/rims.h"

#include <algorithm>

#include "core/level/geometry.h"
#include "core/level/ground_traits.h"
#include "core/math/offset.h"
#include "core/math/polygon.h"

namespace apsis {
namespace {

/// In px, for ground that gives no measure of its own thickness.
constexpr double usual_depth = 10;

std::vector<Rim> closed_rims(PointLists rings) {
    std::vector<Rim> rims;
    for (Points& ring : rings) rims.push_back({std::move(ring), true});
    return rims;
}

/// A line has no inside, so it is marked on its top. One that kills is marked below too.
GroundRims line_rims(const Entity& entity) {
    Points line = line_of(entity, *entity.as<Solid>());
    if (line.empty()) return {};
    if (dot(line.back() - line.front(), entity.pose().turn) < 0) std::ranges::reverse(line);
    GroundRims ground{{{line}}, usual_depth};
    if (is_deadly(entity) && !entity.as<Solid>()->one_way) ground.rims.push_back({{line.rbegin(), line.rend()}});
    return ground;
}

GroundRims solid_rims(const Entity& entity) {
    const Solid& solid = *entity.as<Solid>();
    if (solid.open) return line_rims(entity);
    const Vec2 size = Box::of(solid.points).size();
    return {closed_rims(rings_of(entity, solid)), std::min(size.x, size.y) / 2};
}

/// Only its height lines, since its sides most often lie against its neighbours'.
GroundRims block_rims(const Entity& entity, const Settings& settings) {
    const Ground& block = *entity.as<Ground>();
    const Sprite* sprite = settings.find_sprite(block.sprite);
    if (!sprite) return {};
    GroundRims ground{{}, usual_depth};
    for (const Points& line : sprite->height_lines) {
        Points top = without_repeats(SpritePlacement(entity, block, *sprite).to_world(line), false);
        if (block.flip_x) std::ranges::reverse(top);
        ground.rims.push_back({std::move(top)});
    }
    return ground;
}

/// The path in runs that have no sharp corner in them.
PointLists smooth_runs(const Points& path) {
    constexpr double least_straightness = 0.75;  // The cosine of about 40°.
    PointLists runs{{path.front()}};
    for (std::size_t i = 1; i < path.size(); ++i) {
        runs.back().push_back(path[i]);
        if (i + 1 == path.size()) break;
        const double straightness = dot(normalized(path[i] - path[i - 1]), normalized(path[i + 1] - path[i]));
        if (straightness < least_straightness) runs.push_back({path[i]});
    }
    return runs;
}

double length_of_run(const Points& run) {
    double sum = 0;
    for (std::size_t i = 1; i < run.size(); ++i) sum += distance(run[i - 1], run[i]);
    return sum;
}

/// A whole number of steps fits the run, so the places go on evenly into a run of the same length beside it.
void add_places(std::vector<Pose>& places, const Points& run, double spacing, double moved) {
    const double whole = length_of_run(run);
    const double count = std::round(whole / spacing);
    if (count < 1) return;
    const double step = whole / count;
    const double phase = 0.5 + moved / step;
    double ahead = (phase - std::floor(phase)) * step;  // From the start of the edge in hand to the next place.
    for (std::size_t i = 1; i < run.size(); ++i) {
        const double edge = distance(run[i - 1], run[i]);
        const Vec2 way = normalized(run[i] - run[i - 1]);
        while (ahead < edge) {
            places.push_back({run[i - 1] + way * ahead, way});
            ahead += step;
        }
        ahead -= edge;
    }
}

}  // namespace

GroundRims rims_of(const Entity& entity, const Settings& settings) {
    if (entity.is<Solid>()) return solid_rims(entity);
    if (entity.is<Ground>()) return block_rims(entity, settings);
    if (entity.is<Platform>()) {
        const TurnedBox box = *box_of(entity);
        return {closed_rims({box.outline()}), std::min(box.half.x, box.half.y)};
    }
    const Pull* pull = pull_of(entity);
    if (!pull || !pull->solid) return {};
    return {closed_rims(outline_around(path_of(entity), pull->radius)), pull->radius};
}

std::vector<Pose> places_along(const Rim& rim, double spacing, double moved) {
    constexpr double most_places = 2000;
    std::vector<Pose> places;
    Points path = rim.points;
    if (rim.closed && !path.empty()) path.push_back(path.front());
    const double whole = length_of_run(path);
    if (whole <= 0 || !std::isfinite(whole)) return places;
    spacing = std::max(spacing, whole / most_places);
    const PointLists runs = smooth_runs(path);
    for (const Points& run : runs) {
        // A mark on the end of a thin slab would lie over those of its top and bottom.
        const bool is_stub = runs.size() > 1 && length_of_run(run) <= spacing;
        if (!is_stub) add_places(places, run, spacing, moved);
    }
    return places;
}

}  // namespace apsis

#include "core/solver/reach.h"

#include <algorithm>
#include <unordered_set>

#include "core/sim/step.h"
#include "core/solver/grid_cell.h"
#include "core/solver/visits.h"

namespace apsis {
namespace {

double spot_spacing(const CompiledLevel& compiled) {
    constexpr double finest_spacing = 10;   // Px. About the usual player's radius.
    constexpr double most_spots = 100'000;  // Each is tested for room, so a huge level gets a wider spacing.
    double outline_length = 0;
    compiled.terrain.query(compiled.bounds, [&](const Edge& edge) {
        outline_length += distance(edge.line.a, edge.line.b) + tau * edge.radius;
    });
    return std::max(finest_spacing, outline_length / most_spots);
}

/// Along an edge's outside: one side of a polygon's edge, and all round one that has a radius.
std::vector<Reach::Spot> spots_along(const Edge& edge, double spacing) {
    std::vector<Reach::Spot> spots;
    const Segment& line = edge.line;
    const Vec2 outward = edge.outward();
    const int spots_on_side = static_cast<int>(std::ceil(distance(line.a, line.b) / spacing));
    for (int i = 0; i < spots_on_side; ++i) {
        const Vec2 on_line = line.at((i + 0.5) / spots_on_side);
        spots.push_back({on_line + outward * edge.radius, outward});
        if (edge.radius > 0) spots.push_back({on_line - outward * edge.radius, -outward});
    }
    // The two round ends make one circle between them.
    const int spots_on_ends = static_cast<int>(std::ceil(tau * edge.radius / spacing));
    for (int i = 0; i < spots_on_ends; ++i) {
        const Vec2 normal = direction(360.0 * i / spots_on_ends);
        const Vec2 end = dot(normal, line.b - line.a) > 0 ? line.b : line.a;
        spots.push_back({end + normal * edge.radius, normal});
    }
    return spots;
}

/// The round foot of a player who stands on the spot.
Capsule foot_on(const CompiledLevel& compiled, const Reach::Spot& spot) {
    const double radius = compiled.gait.radius;
    return {.centre = spot.point + spot.normal * (radius + skin), .up = spot.normal, .radius = radius};
}

bool is_floor(const CompiledLevel& compiled, const Reach::Spot& spot, const SourcesOff& sources_off) {
    const Vec2 pull = compiled.gravity.at(foot_on(compiled, spot).centre, sources_off).source_pull;
    return compiled.gait.stands_on(spot.normal, normalized(-pull));
}

bool has_room_to_stand(const CompiledLevel& compiled, const Reach::Spot& spot, const Edge& edge) {
    constexpr double rounding_slack = 0.2;  // Px.
    // Of the foot's radius. Near a polygon's inner corner the player stands a little aside, and still touches the spot.
    constexpr double corner_slack = 0.3;
    const Capsule foot = foot_on(compiled, spot);
    double overlap_allowed = rounding_slack;
    if (edge.radius == 0) overlap_allowed += corner_slack * foot.radius;

    bool is_blocked = false;
    compiled.terrain.query(foot.bounds(), [&](const Edge& other) {
        if (is_blocked || other.one_way()) return;
        is_blocked = contact_between(foot, other).gap <= -overlap_allowed;
    });
    return !is_blocked && !compiled.terrain.contains(foot.centre);
}

}  // namespace

Reach unexplored_reach(const CompiledLevel& compiled) {
    Reach reach{.spacing = spot_spacing(compiled)};
    const SourcesOff off_at_start = initial_state(compiled).dynamic.sources_off;
    // Where pieces of ground overlap, a cell keeps only its first spot. Its diagonal is just under the spacing, so no
    // two spots of one edge share it.
    const double cell_size = 0.7 * reach.spacing;
    std::unordered_set<std::uint64_t> cells_with_spots;

    compiled.terrain.query(compiled.bounds, [&](const Edge& edge) {
        for (const Reach::Spot& spot : spots_along(edge, reach.spacing)) {
            const std::uint64_t cell = GridCell::at(spot.point, cell_size).key();
            if (cells_with_spots.contains(cell)) continue;
            // Gravity that a wire has yet to switch on makes a floor of a surface too.
            const bool is_ever_floor = is_floor(compiled, spot, off_at_start) || is_floor(compiled, spot, {});
            if (!is_ever_floor || !has_room_to_stand(compiled, spot, edge)) continue;
            cells_with_spots.insert(cell);
            reach.surfaces.push_back(spot);
        }
    });
    return reach;
}

void update_reach(Reach& reach, const CompiledLevel& compiled, const Visits& visits) {
    for (Reach::Spot& spot : reach.surfaces) spot.reached = visits.has_stood_near(spot.point);
    reach.untouched.clear();
    for (const Entity& entity : compiled.level.entities()) {
        const bool can_be_touched = entity.is<Pickup>() || gives_signal(entity);
        if (can_be_touched && !visits.has_touched(entity)) reach.untouched.push_back(entity.id);
    }
}

}  // namespace apsis

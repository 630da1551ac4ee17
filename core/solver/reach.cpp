#include "core/solver/reach.h"

#include <algorithm>
#include <unordered_set>

#include "core/sim/step.h"
#include "core/sim/surfaces/deadly.h"
#include "core/sim/surfaces/ladders.h"
#include "core/solver/carried.h"
#include "core/solver/objectives.h"
#include "core/solver/proof/prospects.h"
#include "core/solver/visits.h"

namespace apsis {
namespace {

/// Calls `visit(edge)` for all the ground but sliders, at rest. Ground that is carried may start out of bounds.
template <class Visit>
void for_each_edge_at_rest(const CompiledLevel& compiled, Visit visit) {
    compiled.terrain.query(compiled.bounds, visit);
    for (const CarriedGround& ground : compiled.carried_ground) ground.terrain.query(ground.terrain.bounds(), visit);
    for (const Ledge& ledge : compiled.ledges) ledge.ground.query(compiled.bounds, visit);
}

double spot_spacing(const CompiledLevel& compiled) {
    constexpr double finest_spacing = 10;   // Px. About the usual player's radius.
    constexpr double most_spots = 100'000;  // Each is tested for room, so a huge level gets a wider spacing.
    double outline_length = 0;
    for_each_edge_at_rest(
        compiled, [&](const Edge& edge) { outline_length += distance(edge.line.a, edge.line.b) + tau * edge.radius; });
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
    for (Reach::Spot& spot : spots) spot.frame = edge.frame;
    return spots;
}

/// Up the middle of a ladder.
std::vector<Reach::Spot> spots_along(const CompiledLevel& compiled, const TurnedBox& ladder, double spacing) {
    const Vec2 pull = compiled.gravity.at(ladder.pose.position).source_pull;
    const Vec2 up = side_toward(ladder, normalized(-pull, ladder.pose.up()));
    const Vec2 to_top = up * length(scaled(unrotated(up, ladder.pose.turn), ladder.half));
    const Segment middle{ladder.pose.position - to_top, ladder.pose.position + to_top};
    std::vector<Reach::Spot> spots = spots_along(Edge{middle}, spacing);
    for (Reach::Spot& spot : spots) spot.is_on_ladder = true;
    return spots;
}

/// Tells where the player could stand and live, at its smallest.
class StandingTest {
public:
    explicit StandingTest(const CompiledLevel& compiled)
        : compiled_(compiled), start_(initial_state(compiled).dynamic) {
        const std::vector<int> power_ups = Objectives(compiled).power_ups;
        radius_ = PlayerLimits(compiled, {.power_ups = {power_ups.begin(), power_ups.end()}}).least_radius;
    }

    bool allows(const Reach::Spot& spot, const Edge& edge) const {
        const Capsule foot{
            .centre = spot.point + spot.normal * (radius_ + rest_gap), .up = spot.normal, .radius = radius_};
        // Gravity that a wire has yet to switch on makes a floor of a surface too.
        const bool is_ever_floor = is_floor(foot, start_.sources_off) || is_floor(foot, {});
        return is_ever_floor && has_room(foot, edge) && !deadly_touch(compiled_, start_, {foot, foot.centre});
    }

private:
    bool is_floor(const Capsule& foot, const SourcesOff& sources_off) const {
        const Vec2 pull = compiled_.gravity.at(foot.centre, sources_off).source_pull;
        return compiled_.gait.stands_on(foot.up, normalized(-pull));
    }

    bool has_room(const Capsule& foot, const Edge& edge) const {
        constexpr double rounding_slack = 0.2;  // Px.
        // Of the foot's radius. Near a polygon's inner corner the player stands a little aside, and still touches the
        // spot.
        constexpr double corner_slack = 0.3;
        double overlap_allowed = rounding_slack;
        if (edge.radius == 0) overlap_allowed += corner_slack * foot.radius;

        bool is_blocked = false;
        // Ground of another frame is in the way only for a while.
        const CarriedGround* carried = ground_carried_by(compiled_, edge.frame);
        const Terrain& terrain = carried ? carried->terrain : compiled_.terrain;
        terrain.query(foot.bounds(), [&](const Edge& other) {
            if (is_blocked || other.one_way()) return;
            is_blocked = contact_between(foot, other).gap <= -overlap_allowed;
        });
        return !is_blocked && !terrain.contains(foot.centre);
    }

    const CompiledLevel& compiled_;
    DynamicState start_;
    double radius_ = 0;
};

}  // namespace

Reach unexplored_reach(const CompiledLevel& compiled) {
    Reach reach{.spacing = spot_spacing(compiled)};
    const StandingTest standing(compiled);
    // Where pieces of ground overlap, a cell keeps only its first spot. Its diagonal is just under the spacing, so no
    // two spots of one edge share it.
    const double cell_size = 0.7 * reach.spacing;
    std::unordered_set<std::uint64_t> cells_with_spots;

    for_each_edge_at_rest(compiled, [&](const Edge& edge) {
        for (const Reach::Spot& spot : spots_along(edge, reach.spacing)) {
            const std::uint64_t cell = carried_cell_key({}, spot.frame, spot.point, cell_size);
            if (cells_with_spots.contains(cell) || !standing.allows(spot, edge)) continue;
            cells_with_spots.insert(cell);
            reach.surfaces.push_back(spot);
        }
    });
    for (const Landmark& ladder : compiled.ladders) {
        for (Reach::Spot spot : spots_along(compiled, ladder.rest, reach.spacing)) {
            spot.frame = ladder.frame;
            reach.surfaces.push_back(spot);
        }
    }
    return reach;
}

void update_reach(Reach& reach, const CompiledLevel& compiled, const Visits& visits) {
    for (Reach::Spot& spot : reach.surfaces) {
        spot.reached =
            spot.is_on_ladder ? visits.has_climbed_at(spot.point) : visits.has_stood_near(spot.frame, spot.point);
    }
    reach.untouched.clear();
    for (const Entity& entity : compiled.level.entities()) {
        const bool can_be_touched = entity.is<Pickup>() || index_of(compiled.switches, entity.id) >= 0;
        if (can_be_touched && !visits.has_touched(entity)) reach.untouched.push_back(entity.id);
    }
}

}  // namespace apsis

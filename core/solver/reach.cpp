#include "core/solver/reach.h"
#include "core/sim/step.h"

namespace apsis {
namespace {

constexpr double stood_cell = 8;

std::int64_t stood_key(Vec2 point) {
    return static_cast<std::int64_t>(std::floor(point.x / stood_cell)) * 0x100000000 +
           static_cast<std::int64_t>(std::floor(point.y / stood_cell));
}

/// Calls `visit(point, normal)` along an edge's outside: one side of a polygon's, and all round a round one's.
template <class Visit>
void along(const Edge& edge, double spacing, Visit visit) {
    const double span = distance(edge.line.a, edge.line.b);
    const int pieces = static_cast<int>(std::ceil(span / spacing));
    for (int i = 0; i < pieces; ++i) {
        const Vec2 core = edge.line.at((i + 0.5) / pieces);
        visit(core + edge.outward() * edge.radius, edge.outward());
        if (edge.radius > 0) visit(core - edge.outward() * edge.radius, -edge.outward());
    }
    const int turns = static_cast<int>(std::ceil(tau * edge.radius / spacing));
    for (int i = 0; i < turns; ++i) {
        const Vec2 way = direction(360.0 * i / turns);
        visit((dot(way, edge.line.b - edge.line.a) > 0 ? edge.line.b : edge.line.a) + way * edge.radius, way);
    }
}

}  // namespace

Visits::Visits(const CompiledLevel& compiled, bool maps_ground)
    : spawn_(compiled.spawn.position), maps_ground_(maps_ground) {
    constexpr std::size_t most = 16;
    bool needs_pickups = true;
    for (const Landmark& landmark : compiled.landmarks) {
        const auto* goal = landmark.entity->as<Goal>();
        if (goal && goals_.size() < most) goals_.push_back({&landmark, spawn_});
        if (landmark.entity->is<Pickup>() && pickups_.size() < most) pickups_.push_back({&landmark, spawn_});
        needs_pickups = needs_pickups && (!goal || goal->needs_pickups);
    }
    if (!needs_pickups || goals_.empty()) pickups_.clear();
}

Visits::Approach Visits::nearest() const {
    for (const Approach& pickup : pickups_) {
        if (!touched.contains(pickup.target->entity)) return pickup;
    }
    return goals_.empty() ? Approach{nullptr, spawn_, 0} : std::ranges::min(goals_, {}, &Approach::distance);
}

void Visits::note(const State& state) {
    const PlayerState& player = state.player;
    // A fall into a pit may pass near the goal, but is no place that the player has got to.
    if (player.grounded() || player.weight == 0 || dot(player.velocity, player.body.up) >= 0) {
        for (std::vector<Approach>* approaches : {&goals_, &pickups_}) {
            for (Approach& approach : *approaches) {
                if (const double away = approach.target->box.distance_to(player.body.centre); away < approach.distance)
                    approach = {approach.target, player.body.centre, away};
            }
        }
    }
    for (const Event& event : state.events) {
        if (event.type == EventType::collected || event.type == EventType::pressed) touched.insert(event.entity);
    }
    if (maps_ground_ && state.player.support) stood_.insert(stood_key(state.player.support->point));
}

bool Visits::has_stood_near(Vec2 point) const {
    for (const double x : {-1, 0, 1}) {
        for (const double y : {-1, 0, 1}) {
            if (stood_.contains(stood_key(point + Vec2{x, y} * stood_cell))) return true;
        }
    }
    return false;
}

std::vector<Reach::Spot> surfaces_of(const CompiledLevel& compiled, double& spacing) {
    constexpr double most_tries = 100'000;
    double outline = 0;
    compiled.terrain.query(
        compiled.bounds, [&](const Edge& edge) { outline += distance(edge.line.a, edge.line.b) + tau * edge.radius; });
    spacing = std::max(10.0, outline / most_tries);
    const DynamicState dynamic = initial_state(compiled).dynamic;
    std::vector<Reach::Spot> spots;
    std::unordered_set<std::int64_t> taken;
    compiled.terrain.query(compiled.bounds, [&](const Edge& edge) {
        along(edge, spacing, [&](Vec2 point, Vec2 normal) {
            const Capsule ball{point + normal * (compiled.gait.radius + skin), normal, 0, compiled.gait.radius};
            const Vec2 key_point = point * (stood_cell / (0.7 * spacing));
            if (taken.contains(stood_key(key_point))) return;
            // Gravity that a wire has yet to switch on makes ground of a surface too.
            const auto holds_under = [&](const SourcesOff& off) {
                return compiled.gait.stands_on(normal, normalized(-compiled.gravity.at(ball.centre, off).source_pull));
            };
            if (!holds_under(dynamic.sources_off) && !holds_under({})) return;
            // Near an inner corner the player stands a little aside, and still touches the spot.
            const double overlap_allowed = 0.2 + (edge.radius == 0 ? 0.3 * ball.radius : 0);
            bool has_room = true;
            compiled.terrain.query(ball.bounds(), [&](const Edge& other) {
                has_room = has_room && (other.one_way() || contact_between(ball, other).gap > -overlap_allowed);
            });
            if (!has_room || compiled.terrain.contains(ball.centre)) return;
            taken.insert(stood_key(key_point));
            spots.push_back({point, normal});
        });
    });
    return spots;
}

Reach reach_of(const CompiledLevel& compiled, const Visits& visits, std::vector<Reach::Spot> surfaces, double spacing) {
    Reach reach{std::move(surfaces), spacing};
    for (Reach::Spot& spot : reach.surfaces) spot.reached = visits.has_stood_near(spot.point);
    for (const Entity& entity : compiled.level.entities()) {
        if ((entity.is<Pickup>() || gives_signal(entity)) && !visits.touched.contains(&entity))
            reach.untouched.push_back(entity.id);
    }
    return reach;
}

}  // namespace apsis

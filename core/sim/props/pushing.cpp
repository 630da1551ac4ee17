#include "core/sim/props/pushing.h"

#include <algorithm>

#include <map>
#include "core/sim/mechanisms/sliders.h"
#include "core/sim/props/curved_ground.h"
#include "core/sim/props/stacks.h"
#include "core/sim/tick.h"
#include "core/sim/walker/flight.h"

namespace apsis {
namespace {

/// In px/s², on a prop of the player's own mass. Against the default friction, it moves a little over three times that.
constexpr double push_acceleration = 3000;
/// Of the player's speed. Since the prop is the slower, the player stays against it.
constexpr double push_speed_share = 0.75;
/// In the player's masses: as much as it can push.
constexpr double heaviest_lift = 3;

/// The normal of the ground that a pushed prop goes along.
Vec2 ground_under_pushed(const CompiledLevel& compiled, const State& state, PropIndex index) {
    const std::optional<Seat> seat = seat_of(compiled, state.dynamic, index);
    if (seat) return seat->normal;
    // Otherwise it is taken to lie to the prop's up as the player's ground does to the player's.
    const PlayerState& player = state.player;
    const GravitySample gravity =
        compiled.gravity_at(state.dynamic, state.dynamic.props[index].position, player.source);
    if (gravity.source != player.source) return player.support->normal;
    const Vec2 prop_up = normalized(-gravity.source_pull, player.body.up);
    return rotated(player.support->normal, unrotated(prop_up, player.body.up));
}

/// In px/s. Round a small planet, a faster prop would go into orbit.
double fastest_push(const CompiledLevel& compiled, const DynamicState& dynamic, PropIndex index) {
    // How much of the prop's weight may go into keeping it on the curve.
    constexpr double weight_share = 0.6;
    const double curvature = gravity_curvature(compiled, dynamic, index);
    if (curvature <= 0) return Box::endless;
    return std::sqrt(weight_share * length(dynamic.props[index].pull) / curvature);
}

/// Each prop that the move first meets on its underside. Were a side not in the way, a jump along it would also meet
/// the top corner from below.
std::vector<PropIndex> props_overhead(const Capsule& body, Vec2 move, const Surroundings& around) {
    std::map<PropIndex, Hit> first_hits;
    for (const Edge& edge : around.edges()) {
        if (edge.prop == no_prop) continue;
        const std::optional<Hit> hit = sweep_edge(body, move, edge);
        if (!hit) continue;
        Hit& first = first_hits.try_emplace(edge.prop, *hit).first->second;
        if (hit->share < first.share) first = *hit;
    }
    std::vector<PropIndex> props;
    for (const auto& [prop, hit] : first_hits) {
        if (is_ceiling(hit.contact.normal, body.up)) props.push_back(prop);
    }
    return props;
}

}  // namespace

void push_prop(const CompiledLevel& compiled, State& state, PropIndex index) {
    const PlayerState& player = state.player;
    if (!player.grounded()) return;
    const Vec2 way = right_of(ground_under_pushed(compiled, state, index)) * std::copysign(1, player.speed);
    const double wanted =
        std::min(std::abs(player.speed) * push_speed_share, fastest_push(compiled, state.dynamic, index));

    PropState& prop = state.dynamic.props[index];
    const Vec2 ground = state.dynamic.frames.converted(velocity_under(compiled, state.dynamic, player),
                                                       compiled.air_frame(player), prop.frame, player.support->point);
    const double lag = wanted - dot(prop.velocity - ground, way);
    const double most =
        push_acceleration * tick_seconds * compiled.player_in(state.dynamic).mass / compiled.props[index].prop().mass;
    prop.velocity += way * std::clamp(lag, 0.0, most);
    prop.awake = true;
}

void lift_props_overhead(const CompiledLevel& compiled, State& state, Vec2 move, Surroundings& around) {
    const Capsule& body = state.player.body;
    const double rise = dot(move, body.up);
    if (rise <= 0) return;
    const std::vector<PropIndex> overhead = props_overhead(body, move, around);
    if (overhead.empty()) return;

    const std::vector<PropIndex> stack = with_those_above(compiled, state.dynamic, overhead);
    double mass = 0;
    for (const PropIndex index : stack) mass += compiled.props[index].prop().mass;
    if (mass > heaviest_lift * compiled.player_in(state.dynamic).mass ||
        !have_room(compiled, state, overhead, body.up * rise))
        return;

    for (const PropIndex index : stack) {
        PropState& prop = state.dynamic.props[index];
        const double lag = rise / tick_seconds - dot(prop.velocity + prop.pull * tick_seconds, body.up);
        prop.velocity += body.up * std::max(lag, 0.0);
        prop.awake = true;
    }
    around.remove_props(stack);
}

}  // namespace apsis

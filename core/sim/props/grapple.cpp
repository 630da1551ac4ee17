#include "core/sim/props/grapple.h"

#include <algorithm>

#include "core/sim/events.h"
#include "core/sim/tick.h"

namespace apsis {
namespace {

/// In px/s², on a prop of the player's own mass: eight times ordinary gravity.
constexpr double grip_acceleration = 12'000;
/// In px/s, against the player. It crosses the grapple's usual range in a quarter of a second.
constexpr double fastest_haul = 900;
/// Per second: a third of the way that is left in each tick.
constexpr double haul_rate = 20;
/// Per second: a held crate is square to the player in about a quarter of a second.
constexpr double turn_rate = 8;
/// How much of the grip's force may go into turning, at the prop's furthest point.
constexpr double twist_share = 0.25;
/// In px beyond the range, so that a prop which is grabbed at the very limit is not torn away at once.
constexpr double tether_slack = 48;

Vec2 limited(Vec2 v, double most) {
    return length(v) > most ? normalized(v) * most : v;
}

bool is_torn_away(const CompiledLevel& compiled, const State& state) {
    const PropState& prop = state.dynamic.props[state.dynamic.held];
    const double tether =
        std::max(compiled.player_in(state.dynamic).grapple_range, compiled.player_in(state.dynamic).hold_distance) +
        compiled.props[state.dynamic.held].reach() + tether_slack;
    return prop.grip == PropState::Grip::lost || distance(prop.position, state.player.body.centre) > tether;
}

}  // namespace

Sight look_along(const CompiledLevel& compiled, const DynamicState& dynamic, Vec2 from, Vec2 ray) {
    constexpr double margin = 1;  // In px: more than the rest gap at which a ray stops.
    Surroundings around = compiled.ground_near(dynamic, from + ray / 2, length(ray) / 2 + margin);
    for (PropIndex i = 0; i < std::ssize(compiled.props); ++i) {
        if (i == dynamic.held || !is_near(compiled, dynamic, i, around.area())) continue;
        for (const Edge& edge : prop_hull(compiled, dynamic, i)) around.add(edge);
    }
    const std::optional<Hit> hit = around.sweep({from}, ray);
    return hit ? Sight{from + ray * hit->share, true, hit->contact.prop} : Sight{from + ray};
}

Sight grapple_sight(const CompiledLevel& compiled, const State& state, double aim) {
    Sight sight = look_along(compiled, state.dynamic, state.player.body.centre,
                             direction(aim) * compiled.player_in(state.dynamic).grapple_range);
    if (sight.prop != no_prop && !compiled.props[sight.prop].prop().grabbable) sight.prop = no_prop;
    return sight;
}

void let_go(DynamicState& dynamic) {
    if (dynamic.held == no_prop) return;
    PropState& prop = dynamic.props[dynamic.held];
    dynamic.held = no_prop;
    if (prop.grip == PropState::Grip::held) prop.grip = PropState::Grip::dropped;
    prop.awake = true;
}

void work_grapple(const CompiledLevel& compiled, State& state, const Input& input) {
    DynamicState& dynamic = state.dynamic;
    const bool pressed = input.grab && !state.last_input.grab;
    if (dynamic.held != no_prop) {
        const bool drops = pressed || !compiled.player_in(state.dynamic).grapple || is_torn_away(compiled, state);
        if (!drops) return;
        state.events.push_back(
            event_at(EventType::dropped, dynamic.props[dynamic.held], compiled.props[dynamic.held].entity));
        let_go(dynamic);
    } else if (pressed && compiled.player_in(state.dynamic).grapple) {
        dynamic.held = grapple_sight(compiled, state, input.aim).prop;
        if (dynamic.held == no_prop) return;
        dynamic.props[dynamic.held].grip = PropState::Grip::held;
        state.events.push_back(
            event_at(EventType::grabbed, dynamic.props[dynamic.held], compiled.props[dynamic.held].entity));
    }
}

void haul(const CompiledLevel& compiled, State& state, double aim) {
    if (state.dynamic.held == no_prop) return;
    PropState& prop = state.dynamic.props[state.dynamic.held];
    const PlayerState& player = state.player;
    const double most =
        grip_acceleration * compiled.player_in(state.dynamic).mass / compiled.props[state.dynamic.held].prop().mass;

    // No faster than it could stop from, so that it does not overshoot.
    const Vec2 error =
        player.body.centre + direction(aim) * compiled.player_in(state.dynamic).hold_distance - prop.position;
    const double fastest = std::min(std::sqrt(most * length(error)), fastest_haul);
    const Vec2 wanted = limited(error * haul_rate, fastest) + player.velocity;
    prop.velocity += limited(wanted - prop.velocity - prop.pull * tick_seconds, most * tick_seconds);

    // It turns square to the player, ready to be stacked.
    const double askew = std::remainder(radians(angle_of(right_of(player.body.up))) - prop.angle, tau / 4);
    const double twist = most * tick_seconds / compiled.props[state.dynamic.held].reach() * twist_share;
    prop.spin += std::clamp(askew * turn_rate - prop.spin, -twist, twist);
    prop.awake = true;
}

}  // namespace apsis

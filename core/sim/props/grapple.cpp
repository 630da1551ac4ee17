#include "core/sim/props/grapple.h"

#include <algorithm>

#include "core/sim/tick.h"

namespace apsis {
namespace {

/// In px/s², on a prop of the player's own mass: eight times ordinary gravity.
constexpr double grip_acceleration = 12'000;
constexpr double fastest_haul = 900;

Vec2 limited(Vec2 v, double most) {
    return length(v) > most ? normalized(v) * most : v;
}

}  // namespace

Sight look_along(const CompiledLevel& compiled, const DynamicState& dynamic, Vec2 from, Vec2 ray) {
    Surroundings around = compiled.ground_near(dynamic, from + ray / 2, length(ray) / 2 + 1);
    for (PropIndex i = 0; i < std::ssize(compiled.props); ++i) {
        if (i == dynamic.held || !is_near(compiled, dynamic, i, around.area())) continue;
        for (const Edge& edge : prop_hull(compiled, dynamic, i)) around.add(edge);
    }
    const std::optional<Hit> hit = around.sweep({from}, ray);
    return hit ? Sight{from + ray * hit->share, true, hit->contact.prop} : Sight{from + ray};
}

Sight grapple_sight(const CompiledLevel& compiled, const State& state, double aim) {
    Sight sight =
        look_along(compiled, state.dynamic, state.player.body.centre, direction(aim) * compiled.player.grapple_range);
    if (sight.prop != no_prop && !compiled.props[sight.prop].prop().grabbable) sight.prop = no_prop;
    return sight;
}

void let_go(DynamicState& dynamic) {
    if (dynamic.held == no_prop) return;
    PropState& prop = dynamic.props[std::exchange(dynamic.held, no_prop)];
    if (prop.grip == PropState::Grip::held) prop.grip = PropState::Grip::dropped;
    prop.awake = true;
}

void work_grapple(const CompiledLevel& compiled, State& state, const Input& input) {
    DynamicState& dynamic = state.dynamic;
    const bool pressed = input.grab && !state.last_input.grab;
    if (dynamic.held != no_prop) {
        const PropState& prop = dynamic.props[dynamic.held];
        const double tether = std::max(compiled.player.grapple_range, compiled.player.hold_distance) +
                              compiled.props[dynamic.held].reach() + 48;
        const bool torn =
            prop.grip == PropState::Grip::lost || distance(prop.position, state.player.body.centre) > tether;
        if (!pressed && !torn && compiled.player.grapple) return;
        state.events.push_back({EventType::dropped, compiled.props[dynamic.held].entity});
        let_go(dynamic);
    } else if (pressed && compiled.player.grapple) {
        dynamic.held = grapple_sight(compiled, state, input.aim).prop;
        if (dynamic.held == no_prop) return;
        dynamic.props[dynamic.held].grip = PropState::Grip::held;
        state.events.push_back({EventType::grabbed, compiled.props[dynamic.held].entity});
    }
}

void haul(const CompiledLevel& compiled, State& state, double aim) {
    if (state.dynamic.held == no_prop) return;
    PropState& prop = state.dynamic.props[state.dynamic.held];
    const PlayerState& player = state.player;
    const double most = grip_acceleration * compiled.player.mass / compiled.props[state.dynamic.held].prop().mass;

    // No faster than it could stop from, so that it does not overshoot.
    const Vec2 error = player.body.centre + direction(aim) * compiled.player.hold_distance - prop.position;
    const Vec2 wanted = limited(error * 20, std::min(std::sqrt(most * length(error)), fastest_haul)) + player.velocity;
    prop.velocity += limited(wanted - prop.velocity - prop.pull * tick_seconds, most * tick_seconds);

    // It turns square to the player, ready to be stacked.
    const double askew = std::remainder(radians(angle_of(right_of(player.body.up))) - prop.angle, tau / 4);
    const double twist = most * tick_seconds / compiled.props[state.dynamic.held].reach() / 4;
    prop.spin += std::clamp(askew * 8 - prop.spin, -twist, twist);
    prop.awake = true;
}

}  // namespace apsis

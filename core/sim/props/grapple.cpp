#include "core/sim/props/grapple.h"

#include <algorithm>

#include "core/sim/props/hull.h"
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

Sight look_along(const World& world, const Things& things, Vec2 from, Vec2 ray) {
    Surroundings around = world.ground_near(things, from + ray / 2, length(ray) / 2 + 1);
    for (PropIndex i = 0; i < std::ssize(world.props); ++i) {
        if (i == things.held || !is_near(world, things, i, around.area())) continue;
        for (const Edge& edge : prop_hull(world, things, i)) around.add(edge);
    }
    const std::optional<Hit> hit = around.sweep({from}, ray);
    return hit ? Sight{from + ray * hit->share, true, hit->contact.prop} : Sight{from + ray};
}

Sight grapple_sight(const World& world, const State& state, double aim) {
    Sight sight =
        look_along(world, state.things, state.player.body.centre, direction(aim) * world.player.grapple_range);
    if (sight.prop != no_prop && !world.props[sight.prop].prop().grabbable) sight.prop = no_prop;
    return sight;
}

void let_go(Things& things) {
    if (things.held == no_prop) return;
    PropState& prop = things.props[std::exchange(things.held, no_prop)];
    if (prop.grip == PropState::Grip::held) prop.grip = PropState::Grip::dropped;
    prop.awake = true;
}

void work_grapple(const World& world, State& state, const Input& input) {
    Things& things = state.things;
    const bool pressed = input.grab && !state.last_input.grab;
    if (things.held != no_prop) {
        const PropState& prop = things.props[things.held];
        const double tether =
            std::max(world.player.grapple_range, world.player.hold_distance) + world.props[things.held].reach() + 48;
        const bool torn =
            prop.grip == PropState::Grip::lost || distance(prop.position, state.player.body.centre) > tether;
        if (!pressed && !torn && world.player.grapple) return;
        state.events.push_back({EventType::dropped, world.props[things.held].entity});
        let_go(things);
    } else if (pressed && world.player.grapple) {
        things.held = grapple_sight(world, state, input.aim).prop;
        if (things.held == no_prop) return;
        things.props[things.held].grip = PropState::Grip::held;
        state.events.push_back({EventType::grabbed, world.props[things.held].entity});
    }
}

void haul(const World& world, State& state, double aim) {
    if (state.things.held == no_prop) return;
    PropState& prop = state.things.props[state.things.held];
    const PlayerState& player = state.player;
    const double most = grip_acceleration * world.player.mass / world.props[state.things.held].prop().mass;

    // No faster than it could stop from, so that it does not overshoot.
    const Vec2 error = player.body.centre + direction(aim) * world.player.hold_distance - prop.position;
    const Vec2 wanted = limited(error * 20, std::min(std::sqrt(most * length(error)), fastest_haul)) + player.velocity;
    prop.velocity += limited(wanted - prop.velocity - prop.pull * tick_seconds, most * tick_seconds);

    // It turns square to the player, ready to be stacked.
    const double askew = std::remainder(radians(angle_of(right_of(player.body.up))) - prop.angle, tau / 4);
    const double twist = most * tick_seconds / world.props[state.things.held].reach() / 4;
    prop.spin += std::clamp(askew * 8 - prop.spin, -twist, twist);
    prop.awake = true;
}

}  // namespace apsis

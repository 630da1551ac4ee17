#include "core/analysis/jump_profile.h"

#include <algorithm>

#include "core/base/limits.h"
#include "core/sim/step.h"

namespace apsis {
namespace {

/// The ground's top lies at the origin.
template <class Height>
JumpProfile jump_from(Entity ground, Settings settings, Height height_of) {
    constexpr double far = limits::coordinate;
    settings.bounds = Rect{{-far, -far}, {2 * far, 2 * far}};
    const Vec2 start{0, -settings.player.height / 2};
    const World world(Level(std::move(settings), {std::move(ground)}));
    State state = initial_state(world, start);
    state.player.speed = world.player.run_speed;
    state.player.velocity = {world.player.run_speed, 0};

    JumpProfile profile{.heights = {{0, 0}}};
    const double floor = height_of(state.player.body.centre);
    while (state.tick < 60 * ticks_per_second && !profile.lands && state.deaths == 0) {
        step(world, state, {.move = 1, .jump = true});
        profile.heights.push_back({state.tick * tick_seconds, height_of(state.player.body.centre) - floor});
        profile.top = std::max(profile.top, profile.heights.back().y);
        profile.lands = state.player.grounded();
    }
    profile.air_time = state.tick * tick_seconds;
    profile.distance = state.player.body.centre.x;
    return profile;
}

}  // namespace

JumpProfile measure_jump(const Player& player, double gravity) {
    const Solid floor{{{-1000, 0}, {limits::coordinate, 0}, {limits::coordinate, 100}, {-1000, 100}}};
    return jump_from({"floor", floor}, {.gravity = {0, gravity}, .player = player}, [](Vec2 at) { return -at.y; });
}

JumpProfile measure_jump_on_planet(const Player& player, double gravity, double radius) {
    const Well planet{{.strength = gravity, .radius = radius, .falloff = Falloff::none, .solid = true}};
    const Vec2 centre{0, radius};
    return jump_from({"planet", planet, centre}, {.player = player}, [&](Vec2 at) { return distance(at, centre); });
}

}  // namespace apsis

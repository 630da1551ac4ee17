#include "core/analysis/jump_profile.h"

#include <algorithm>

#include "core/base/limits.h"
#include "core/sim/step.h"

namespace apsis {
namespace {

CompiledLevel alone(Entity ground, Vec2 gravity, const Player& player) {
    constexpr double far = 2 * limits::coordinate;
    return CompiledLevel(Level({.gravity = gravity, .bounds = Rect{{-far, -far}, {2 * far, 2 * far}}, .player = player},
                               {std::move(ground)}));
}

template <class Height>
JumpProfile jump_from(const CompiledLevel& compiled, Vec2 start, double seconds, Height height_of,
                      bool tapped = false) {
    State state = initial_state(compiled, start);
    state.player.speed = compiled.player.run_speed;
    state.player.velocity = right_of(state.player.body.up) * compiled.player.run_speed;

    JumpProfile profile{.heights = {{0, 0}}};
    const double floor = height_of(state.player.body.centre);
    while (state.tick < ticks_in(seconds) && !profile.lands && state.deaths == 0) {
        step(compiled, state, {.move = 1, .jump = !tapped || state.tick == 0});
        profile.heights.push_back({state.tick * tick_seconds, height_of(state.player.body.centre) - floor});
        if (profile.heights.back().y > profile.top + 1e-9)
            std::tie(profile.time_to_top, profile.top) = std::pair(profile.heights.back().x, profile.heights.back().y);
        profile.lands = state.player.grounded();
    }
    profile.air_time = state.tick * tick_seconds;
    for (const Vec2 point : profile.heights) profile.hang_time += point.y >= 0.9 * profile.top ? tick_seconds : 0;
    profile.distance = std::abs(state.player.body.centre.x - start.x);
    return profile;
}

}  // namespace

JumpProfile measure_jump(const Player& player, double gravity, bool tapped) {
    const Solid floor{{{-1000, 0}, {limits::coordinate, 0}, {limits::coordinate, 100}, {-1000, 100}}};
    return jump_from(
        alone({"floor", floor}, {0, gravity}, player), {0, -player.height / 2}, 60, [](Vec2 at) { return -at.y; },
        tapped);
}

JumpProfile measure_jump_on(const Entity& well, Vec2 near, const Player& player, double seconds) {
    const CompiledLevel compiled = alone(well, {}, player);
    const GravitySource& source = compiled.gravity.sources().front();
    const Vec2 seat = source.projected(near);
    const Vec2 start = seat + normalized(near - seat, screen_up) * (pull_of(well)->radius + player.height / 2);
    return jump_from(compiled, start, seconds, [&](Vec2 at) { return distance(at, source.projected(at)); });
}

}  // namespace apsis

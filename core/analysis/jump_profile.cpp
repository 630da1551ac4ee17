#include "core/analysis/jump_profile.h"

#include <functional>

#include "core/analysis/arc.h"
#include "core/analysis/proving_ground.h"
#include "core/sim/step.h"

namespace apsis {
namespace {

double hang_time_of(const JumpProfile& profile) {
    constexpr double hanging_share = 0.9;  // Of the top's height.
    double seconds = 0;
    for (const Vec2 sample : profile.heights) {
        if (sample.y >= hanging_share * profile.top) seconds += tick_seconds;
    }
    return seconds;
}

/// Plays a jump that starts at a full run. `altitude_of` says how high a point is, from any one level.
JumpProfile play_jump(const CompiledLevel& compiled, const Takeoff& takeoff, double most_seconds,
                      const std::function<double(Vec2)>& altitude_of) {
    constexpr double rounding_error = 1e-9;  // Px. The top is the first tick of a level stretch, and not a later one.
    State state = initial_state(compiled, takeoff.at);
    state.player.speed = compiled.player.run_speed;
    state.player.velocity = right_of(state.player.body.up) * compiled.player.run_speed;

    JumpProfile profile{.heights = {{0, 0}}};
    const double standing_altitude = altitude_of(state.player.body.centre);
    while (state.tick < ticks_in(most_seconds) && !profile.lands && state.deaths == 0) {
        step(compiled, state, takeoff.input(state.tick));
        const double seconds = state.tick * tick_seconds;
        const double height = altitude_of(state.player.body.centre) - standing_altitude;
        profile.heights.push_back({seconds, height});
        if (height > profile.top + rounding_error) {
            profile.top = height;
            profile.time_to_top = seconds;
        }
        profile.lands = state.player.grounded();
    }
    profile.air_time = state.tick * tick_seconds;
    profile.hang_time = hang_time_of(profile);
    profile.distance = std::abs(state.player.body.centre.x - takeoff.at.x);
    return profile;
}

}  // namespace

JumpProfile measure_jump(const Player& player, double gravity, bool tapped) {
    constexpr double most_seconds = 60;
    const CompiledLevel compiled(proving_ground(player, gravity, {long_floor()}));
    const Takeoff takeoff{.at = {0, -player.height / 2}, .kind = tapped ? JumpKind::tapped : JumpKind::running};
    return play_jump(compiled, takeoff, most_seconds, [](Vec2 point) { return -point.y; });
}

JumpProfile measure_jump_on(const Entity& well, Vec2 near, const Player& player, double seconds) {
    const CompiledLevel compiled(proving_ground(player, 0, {well}));
    const GravitySource& source = compiled.gravity.sources().front();
    const Vec2 centre_of_pull = source.projected(near);
    const Vec2 up = normalized(near - centre_of_pull, screen_up);
    const Takeoff takeoff{.at = centre_of_pull + up * (pull_of(well)->radius + player.height / 2)};
    return play_jump(compiled, takeoff, seconds, [&](Vec2 point) { return distance(point, source.projected(point)); });
}

}  // namespace apsis

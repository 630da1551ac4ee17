#include "core/solver/moves/push_moves.h"

#include "core/sim/tick.h"
#include "core/solver/moves/air_move.h"
#include "core/solver/moves/bearings.h"

namespace apsis {
namespace {

bool is_at_rest(const PropState& prop) {
    constexpr int settled_ticks = 20;  // After these, a copy of the state is stepped without the rigid bodies.
    return !prop.awake || prop.still_ticks >= settled_ticks;
}

}  // namespace

void try_pushing(const CompiledLevel& compiled, const State& from, const TryMove& try_move) {
    constexpr double two_strides = 32;  // Px, so that one of the search's states is sure to be as near.
    if (compiled.props.empty()) return;
    for (const double way : {go_right, go_left}) {
        const std::optional<Contact> obstacle = obstacle_ahead(compiled, from, way * two_strides);
        if (!obstacle || obstacle->prop == no_prop) continue;
        // Else each stride of a push would play all the rest of it again.
        const PropState& prop = from.dynamic.props[obstacle->prop];
        const bool is_moving = prop.awake && prop.still_ticks == 0;
        if (is_moving) continue;
        try_move([&](MoveRunner& runner) {
            push_until(runner, obstacle->prop, way, [] { return false; });
            wait_for_rest(runner, obstacle->prop);
        });
    }
}

void push_until(MoveRunner& runner, PropIndex prop, double way, const std::function<bool()>& is_done,
                const std::function<bool()>& leans) {
    constexpr int longest_push_ticks = 20 * ticks_per_second;  // Round a planet, nothing may ever stop it.
    constexpr int patience_ticks = 45;                         // To walk up to it, and get it going.
    constexpr double least_headway = 4;                        // Px, in that time.
    constexpr double fallen_depth = 12;                        // Px: more than a step, or the tilt of a slope.
    const DynamicState& dynamic = runner.state().dynamic;
    const PlayerState& player = runner.player();
    const auto place = [&] { return dynamic.frames.unmoved(dynamic.props[prop].frame, dynamic.props[prop].position); };

    Vec2 last_place = place();
    int idle_ticks = 0;
    for (int tick = 0; tick < longest_push_ticks && idle_ticks < patience_ticks; ++tick) {
        if (runner.is_over() || is_done()) return;
        if (!player.support) return AirMove{}(runner);
        const PropState& pushed = dynamic.props[prop];
        const double height = dot(pushed.position - player.support->point, player.support->normal);
        const bool is_passed = way * offset_from(player.body, pushed.position) < 0;
        if (height < -fallen_depth || is_passed || pushed.grip == PropState::Grip::lost) return;

        runner.tick({.move = !leans || leans() ? way : go_nowhere});
        ++idle_ticks;
        if (distance(place(), last_place) < least_headway) continue;
        last_place = place();
        idle_ticks = 0;
    }
}

void wait_for_rest(MoveRunner& runner, PropIndex prop) {
    constexpr int most_ticks = 2 * ticks_per_second;  // One that still moves after this is left to the next move.
    runner.wait_until([&] { return is_at_rest(runner.state().dynamic.props[prop]); }, most_ticks);
}

}  // namespace apsis

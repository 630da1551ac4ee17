#include "core/solver/retiming.h"

#include <algorithm>
#include <set>

#include "core/sim/motion/carrying.h"
#include "core/sim/step.h"
#include "core/sim/tick.h"

namespace apsis {
namespace {

/// For how many ticks the player must walk one way to be where it is in a later state, if it can get there by then.
std::optional<int> ticks_to_walk(const CompiledLevel& compiled, State state, const State& to, double way) {
    const FrameIndex frame = carrier_of_player(compiled, to);
    const Vec2 place = to.dynamic.frames.unmoved(frame, to.player.body.centre);
    constexpr double steps_off = 0.6;  // Some step always ends within half a step's length of it.
    const double near_enough = steps_off * compiled.player_in(to.dynamic).run_speed * tick_seconds;
    const int start = state.tick;
    while (state.tick <= to.tick && state.player.grounded() && state.deaths == 0) {
        const Vec2 at = state.dynamic.frames.unmoved(frame, state.player.body.centre);
        if (distance(at, place) <= near_enough) return state.tick - start;
        step(compiled, state, {.move = way});
    }
    return std::nullopt;
}

RouteInputs with_input_held(RouteInputs inputs, TickRange range, const Input& input) {
    std::fill(inputs.begin() + range.first, inputs.begin() + range.last, input);
    return inputs;
}

/// In ticks, with the longest first.
std::set<int, std::greater<>> rounds_of_movers(const CompiledLevel& compiled) {
    std::set<int, std::greater<>> rounds;
    for (const Frame& frame : compiled.frame_tree.frames()) {
        const int ticks = ticks_in(frame.timetable.seconds());
        if (ticks > 0 && !frame.timetable.shuttles()) rounds.insert(ticks);
    }
    return rounds;
}

}  // namespace

std::vector<RouteInputs> walks_and_waits(const CompiledLevel& compiled, const RouteInputs& inputs, const State& from,
                                         const State& to) {
    const RouteInputs waiting = with_input_held(inputs, {from.tick, to.tick}, {});
    std::vector<RouteInputs> routes;
    for (const double way : {1, -1}) {
        const std::optional<int> ticks = ticks_to_walk(compiled, from, to, way);
        if (!ticks) continue;
        routes.push_back(with_input_held(waiting, {from.tick, from.tick + *ticks}, {.move = way}));
        if (*ticks == 0) break;
        routes.push_back(with_input_held(waiting, {to.tick - *ticks, to.tick}, {.move = way}));
    }
    return routes;
}

std::vector<RouteInputs> retimings_of(const CompiledLevel& compiled, const RouteInputs& inputs, TickRange stretch) {
    constexpr std::size_t most_rounds = 4;  // Each is a run of the rest of the route.
    std::vector<RouteInputs> routes;
    const double way = inputs[stretch.first].move;
    for (const int round : rounds_of_movers(compiled)) {
        if (way != 0 || round > stretch.length() || routes.size() == most_rounds) continue;
        RouteInputs& shorter = routes.emplace_back(inputs);
        shorter.erase(shorter.begin() + stretch.first, shorter.begin() + stretch.first + round);
    }
    if (stretch.last == tick_count(inputs)) return routes;

    const TickRange next = same_steering_from(inputs, stretch.last, &Input::move);
    if (inputs[next.first].move == -way) {
        const int each_way = std::min(stretch.length(), next.length());
        routes.push_back(with_input_held(inputs, {next.first - each_way, next.first + each_way}, {}));
    }
    // Only the steering moves. The buttons keep their ticks.
    RouteInputs& swapped = routes.emplace_back(inputs);
    for (int tick = stretch.first; tick < next.last; ++tick)
        swapped[tick].move = tick < stretch.first + next.length() ? inputs[next.first].move : way;
    return routes;
}

}  // namespace apsis

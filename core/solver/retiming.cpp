#include "core/solver/retiming.h"

#include <algorithm>
#include <set>

#include "core/sim/tick.h"

namespace apsis {
namespace {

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

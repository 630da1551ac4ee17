#pragma once

#include <algorithm>
#include <vector>

#include "core/analysis/replay.h"
#include "core/sim/state.h"

/// A route as tidying edits it.
namespace apsis {

/// One for each tick.
using RouteInputs = std::vector<Input>;

/// The ticks from `first` up to `last`, which is not among them.
struct TickRange {
    int first = 0;
    int last = 0;

    int length() const { return last - first; }
};

inline int tick_count(const RouteInputs& inputs) {
    return static_cast<int>(inputs.size());
}

inline RouteInputs inputs_of(const Replay& route) {
    return route.between(0, route.ticks());
}

inline Replay replay_of(const RouteInputs& inputs, std::optional<Vec2> start = std::nullopt) {
    Replay route{.start = start};
    for (const Input& input : inputs) route.append(input);
    return route;
}

inline RouteInputs joined(RouteInputs first, const RouteInputs& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

/// The first tick at which two routes have different inputs, or one has ended.
inline int first_difference(const Replay& a, const Replay& b) {
    const RouteInputs inputs = inputs_of(a);
    const RouteInputs others = inputs_of(b);
    return static_cast<int>(std::ranges::mismatch(inputs, others).in1 - inputs.begin());
}

/// With no button down, and the aim as it was.
inline Input steering_in(const State& state, double way) {
    return {.move = way, .aim = state.last_input.aim, .gun = state.last_input.gun};
}

/// The same steering and aim, with no button down.
inline Input without_buttons(const Input& input) {
    return {.move = input.move, .aim = input.aim, .gun = input.gun, .climb = input.climb};
}

/// `move` or `climb`.
using StickAxis = double Input::*;

/// The ticks from `first` on that steer along an axis as it does.
inline TickRange same_steering_from(const RouteInputs& inputs, int first, StickAxis axis) {
    int last = first;
    while (last < tick_count(inputs) && inputs[last].*axis == inputs[first].*axis) ++last;
    return {first, last};
}

}  // namespace apsis

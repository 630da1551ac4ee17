#pragma once

#include <vector>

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

/// `move` or `climb`.
using StickAxis = double Input::*;

/// The ticks from `first` on that steer along an axis as it does.
inline TickRange same_steering_from(const RouteInputs& inputs, int first, StickAxis axis) {
    int last = first;
    while (last < tick_count(inputs) && inputs[last].*axis == inputs[first].*axis) ++last;
    return {first, last};
}

}  // namespace apsis

#pragma once

#include <functional>
#include <optional>

#include "core/sim/state.h"

namespace apsis {

/// A point to head for, which a frame may carry.
struct TargetPlace {
    Vec2 rest;
    FrameIndex frame = no_frame;

    Vec2 now(const Frames& frames) const { return frames.moved(frame, rest); }
};

/// What a route must do. As it comes, that is to win without dying. Its tests are called from several threads at once.
struct Quest {
    using Test = std::function<bool(const State&)>;

    bool may_die = false;
    /// In place of winning. It is asked after each tick, as is the next.
    Test ends_at;
    /// A route in which this ever holds is of no use.
    Test forbids;
    /// Where the search heads for, in place of the goals.
    std::optional<TargetPlace> place;
    /// Whether a win is already known from a state, which then ends the search. It is asked only between moves.
    Test is_known_to_win;

    bool is_failed(const State& state) const { return (state.deaths > 0 && !may_die) || (forbids && forbids(state)); }
    bool is_met(const State& state) const { return (ends_at ? ends_at(state) : state.won) && !is_failed(state); }
    /// A win ends a run, even where something else was wanted.
    bool is_over(const State& state) const { return state.won || is_failed(state) || is_met(state); }
};

}  // namespace apsis

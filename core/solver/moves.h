#pragma once

#include <functional>
#include "core/analysis/replay.h"
#include "core/math/noise.h"
#include "core/sim/compiled_level.h"
#include "core/solver/reach.h"

/// A move is a short stretch of play with a purpose: a few steps, a whole jump, a wait, a grab. The search goes from
/// one move's end to the next, which keeps it small, and its routes like a person's.
namespace apsis {

/// Plays one move from a state.
class Runner {
public:
    Runner(const CompiledLevel& in, const State& from, Visits& visits)
        : compiled(in), state(from), visits_(visits), start_tick_(from.tick) {}

    /// False, from then on, once the player has died or won. What is held is carried overhead, unless `aimed`.
    bool tick(Input input, bool aimed = false);
    bool repeat(int ticks, const Input& input, bool aimed = false);
    bool has(EventType type) const;
    int ticks() const { return state.tick - start_tick_; }

    const CompiledLevel& compiled;
    State state;
    Replay inputs;
    double carry_tilt = 0;  ///< Degrees from overhead.

private:
    Visits& visits_;
    int start_tick_;
};

using Move = std::function<void(Runner&)>;
/// Plays a move from the state that is being expanded, and keeps where it leads. Returns how many ticks it took.
using Attempt = std::function<int(const Move&)>;

/// Tells states apart as finely as is worth while; those with the same are taken as one.
std::uint64_t likeness_of(const CompiledLevel& compiled, const State& state);

/// The few moves that are tried from every state.
void try_usual_moves(const CompiledLevel& compiled, const State& from, const Attempt& attempt);

/// Some more, of any timing. They are tried each time that the search comes back to a state.
void try_odd_moves(const CompiledLevel& compiled, const State& from, Noise& noise, const Attempt& attempt);

}  // namespace apsis

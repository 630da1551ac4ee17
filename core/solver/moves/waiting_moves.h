#pragma once

#include "core/sim/tick.h"
#include "core/solver/moves/move_runner.h"

namespace apsis {

/// What changes no likeness until it is over must be sat out in one move.
constexpr int longest_wait_ticks = 60 * ticks_per_second;

/// Whether anything would change while the player stood still.
bool is_worth_waiting(const CompiledLevel& compiled, const State& state);

/// Waits for something near to change, for the ledge underfoot to go, and for others to come back.
void try_waiting(const CompiledLevel& compiled, const State& from, const TryMove& try_move);

/// How long the slowest thing takes to come round that carries the player, or that may bring something near it. It is
/// zero if no such thing is running.
int ticks_in_a_round(const CompiledLevel& compiled, const State& state);
/// How long the slowest running platform takes to come round whose way passes near the player.
int ticks_for_platforms(const CompiledLevel& compiled, const State& state);

/// The same with the running platforms whose way passes near the player.
int ticks_to_see_all_pass(const CompiledLevel& compiled, const State& state);

/// Stands still for so many ticks, and offers the search each moment on the way.
Move watch_move(int ticks);
/// The same for one round of the movers and the platforms that are near, and until every timed switch has run out. It
/// finds when a moon or a lift comes by, or where a ride leads, however little happens before that.
void try_watching_a_round(const CompiledLevel& compiled, const State& from, const TryMove& try_move);

/// Waits, and then runs without a stop, as through the gap in a rotor. Stride after stride may never get through, since
/// a state that is a little too late counts as the same. It ends early if the player leaves the ground.
Move timed_run_move(int pause_ticks, double way, int run_ticks);

/// How many of the enemies that a wire starts at are alive.
int living_keys(const CompiledLevel& compiled, const DynamicState& dynamic);

/// Waits a long time for one of them to walk to its death, or be crushed.
void wait_for_key_to_die(MoveRunner& runner);

}  // namespace apsis

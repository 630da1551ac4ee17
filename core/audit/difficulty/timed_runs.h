#pragma once

#include "core/solver/leeway.h"
#include "core/solver/rehearsal.h"

namespace apsis {

/// In ticks. One who may stop for so long is in no hurry.
constexpr int longest_hesitation = 2 * Leeway::widest;

/// The stretches of a route, from a tick on, in which the player cannot stop for that long and still get
/// through: the way to a timed door, through a rotor's gap, onto a platform or over crumbling ledges. `late` is how
/// long it may hesitate anywhere in one, and `early` how much sooner it may end the wait before it.
std::vector<Leeway> timed_runs_of(const RouteWork& work, const Replay& route, int first_tick = 0);

/// For how many more ticks the timed switches are on, in all.
int ticks_on_switches(const State& state);

}  // namespace apsis

#pragma once

#include "core/sim/compiled_level.h"
#include "core/sim/tick.h"

namespace apsis {

/// In ticks. It ends the shots of a level that has no bounds near.
constexpr int longest_flight = 10 * ticks_per_second;

/// In px/s: several times a run, and slow enough to be seen.
constexpr double shot_speed = 900;

/// Fires on a press, if the player has that gun.
void fire_gun(const CompiledLevel& compiled, State& state, const Input& input);

/// Moves each shot for one tick. Ground and props stop a shot, and so does the first enemy or puppet that it hits.
void move_shots(const CompiledLevel& compiled, State& state);

}  // namespace apsis

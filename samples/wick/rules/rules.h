#pragma once

#include "rules/helpers.h"

/// The rules keep nothing of their own: all that they know is in the simulation. So saving, reloading and recording
/// a level need no more code.
namespace wick {

constexpr int most_hearts = 3;
constexpr int lives_per_level = 3;

/// Call it once on a level that is new, and after each step.
void apply_rules(Simulation& level);

int hearts_left(const Simulation& level);
int lives_left(const Simulation& level);
int embers_taken(const Simulation& level);

}  // namespace wick

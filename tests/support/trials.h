#pragma once

#include <string_view>

#include "tests/support/solvable.h"

/// Generated levels that each need one of the moves, surfaces, pickups or movers.
namespace apsis::test {

/// Of the sorts of trial, such as "shaft".
std::vector<std::string_view> trial_names();

/// A level of that sort, with a random tuning and shape, and turned by a random angle. A script plays it, and its gap,
/// height or time is made as hard as that script can still win. The same seed gives the same level.
Solvable trial_level(std::string_view name, int seed);

}  // namespace apsis::test

#pragma once

#include <cmath>

namespace apsis {

constexpr int ticks_per_second = 60;
constexpr double tick_seconds = 1.0 / ticks_per_second;
/// In seconds. A time that is under this is rounding noise.
constexpr double time_noise = 1e-9;

/// Rises whenever a change to the simulation could alter a recorded run.
constexpr int simulation_version = 3;

inline int ticks_in(double seconds) {
    return static_cast<int>(std::lround(seconds * ticks_per_second));
}

}  // namespace apsis

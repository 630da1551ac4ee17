#include "core/sim/tuning.h"

namespace apsis {

Gait gait_of(const Player& player) {
    return {player.radius, player.height, player.max_slope, player.step_height};
}

double peak_time(const CurveKeys& keys) {
    constexpr int samples = 64;  // Finer than the ticks of a jump that lasts up to a second.
    double peak = 0;
    for (int i = 1; i <= samples; ++i) {
        const double time = static_cast<double>(i) / samples;
        if (curve_value(keys, time) > curve_value(keys, peak)) peak = time;
    }
    return peak;
}

}  // namespace apsis

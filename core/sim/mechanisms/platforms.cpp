#include "core/sim/mechanisms/platforms.h"

#include <algorithm>

namespace apsis {

Progress advanced(Progress progress, const Points& route, const Platform& platform, double seconds) {
    // A tiny path could otherwise be gone round without end in one tick.
    constexpr int most_legs = 256;
    if (route.size() < 2 || platform.speed <= 0) return progress;
    for (int legs = 0; legs < most_legs && seconds > 0; ++legs) {
        const double rest = std::min(progress.resting, seconds);
        progress.resting -= rest;
        seconds -= rest;
        const std::size_t next = (progress.leg + 1) % route.size();
        const double to_go = (distance(route[progress.leg], route[next]) - progress.along) / platform.speed;
        if (seconds < to_go) {
            progress.along += seconds * platform.speed;
            break;
        }
        seconds -= to_go;
        progress = {next, 0, platform.wait};
    }
    return progress;
}

Vec2 offset_at(const Progress& progress, const Points& route) {
    const Vec2 from = route[progress.leg];
    return from + normalized(route[(progress.leg + 1) % route.size()] - from) * progress.along;
}

}  // namespace apsis

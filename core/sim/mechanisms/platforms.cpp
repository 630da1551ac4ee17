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

Progress progress_after(const Points& route, const Platform& platform, double seconds) {
    if (route.size() < 2 || platform.speed <= 0) return {};
    const auto seconds_for = [&](std::size_t leg) {
        return distance(route[leg], route[(leg + 1) % route.size()]) / platform.speed + platform.wait;
    };
    double cycle = 0;
    for (std::size_t leg = 0; leg < route.size(); ++leg) cycle += seconds_for(leg);
    if (cycle <= 0) return {};

    seconds = std::fmod(seconds, cycle);
    std::size_t leg = 0;
    for (; leg + 1 < route.size() && seconds >= seconds_for(leg); ++leg) seconds -= seconds_for(leg);
    return advanced({.leg = leg}, route, platform, seconds);
}

Vec2 offset_at(const Progress& progress, const Points& route) {
    const Vec2 from = route[progress.leg];
    return from + normalized(route[(progress.leg + 1) % route.size()] - from) * progress.along;
}

}  // namespace apsis

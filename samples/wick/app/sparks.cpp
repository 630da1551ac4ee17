#include "app/sparks.h"

namespace wick {

void Sparks::add(const Happening& happening) {
    const auto burst = [&](std::string_view type, std::uint32_t color, double reach) {
        if (happening.type == type) bursts_.push_back({happening.position, apsis::rgb(color), reach});
    };
    burst("collected", 0xffd866, 26);
    burst("checkpoint", 0xffb347, 50);
    burst("pressed", 0xffe9a8, 70);
    burst("bounced", 0x7fe3ff, 36);
    burst("hurt", 0xff5c7a, 40);
    burst("killed", 0xb79cff, 56);
}

void Sparks::advance(double seconds) {
    constexpr double burst_seconds = 0.45;
    for (Burst& burst : bursts_) burst.age += seconds / burst_seconds;
    std::erase_if(bursts_, [](const Burst& burst) { return burst.age >= 1; });
}

apsis::Shapes Sparks::shapes() const {
    constexpr int sparks_in_burst = 12;
    constexpr double spark_radius = 4;
    apsis::Shapes shapes;
    for (const Burst& burst : bursts_) {
        const double left = 1 - burst.age;
        const double spread = burst.reach * (1 - left * left * left);  // It starts fast, and slows.
        for (int i = 0; i < sparks_in_burst; ++i) {
            const Vec2 way = apsis::direction(360.0 * i / sparks_in_burst) * (i % 2 == 0 ? 1 : 0.65);
            shapes.emplace_back(apsis::Disc{burst.centre + way * spread, spark_radius * left, burst.color});
        }
    }
    return shapes;
}

}  // namespace wick

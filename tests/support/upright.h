#pragma once

#include "tests/support/levels.h"

namespace apsis::test {

/// A run on a level that has been turned to an awkward angle, told as if it were upright again.
struct UprightRun : Run {
    static constexpr double angle = 127;

    UprightRun(const Level& upright, std::vector<HeldInput> inputs) : Run(turned(upright, angle), std::move(inputs)) {}

    static Vec2 upright(Vec2 point) { return unrotated(point, direction(angle)); }

    double x(int tick) const { return upright(at(tick)).x; }
    /// Of the usual player's sole, over the line y = 0.
    double height(int tick) const { return -upright(at(tick)).y - tall; }
    /// To the right and up, over the tick that ends there.
    Vec2 speed(int tick) const { return Vec2{x(tick) - x(tick - 1), height(tick) - height(tick - 1)} * 60; }

    int end_tick() const { return last().tick; }
    int top_tick(int since = 0) const {
        int best = since;
        for (int tick = since; tick <= end_tick(); ++tick) {
            if (height(tick) > height(best) + length_noise) best = tick;
        }
        return best;
    }
    double top(int since = 0) const { return height(top_tick(since)); }
};

/// The block with another surface.
inline Entity with_surface(Entity ground, Surface surface) {
    *surface_of(ground) = surface;
    return ground;
}

inline Entity crumbling(Entity ground, double after, std::optional<double> returns_after = std::nullopt) {
    *crumbling_of(ground) = {after, returns_after};
    return ground;
}

}  // namespace apsis::test

#include "core/solver/proof/sweeps.h"

#include <algorithm>

#include "core/sim/tick.h"

namespace apsis {
namespace {

/// The most degrees that a frame turns in a tick. It is never taken to turn the long way round.
double fastest_turn(const FrameTree& tree, FrameIndex frame) {
    constexpr double half_turn = 180;
    double degrees_a_second = 0;
    for (FrameIndex at = frame; at != no_frame; at = tree.frames()[at].parent) {
        const auto* mover = tree.frames()[at].entity->as<Mover>();
        if (mover) degrees_a_second += std::abs(mover->spin) + std::abs(mover->swing) * (tau / 2) / mover->period;
    }
    return std::min(degrees_a_second * tick_seconds, half_turn);
}

}  // namespace

TurnedBox all_covered(const CompiledLevel& compiled, FrameIndex frame, const TurnedBox& rest) {
    if (frame == no_frame) return rest;
    const Box at_ticks = compiled.frame_tree.sweep(frame, rest.bounds());
    // From one tick to the next a point goes along an arc. That bulges by half its chord times the tangent of a quarter
    // of the turn, and no chord is longer than the sweep's diagonal.
    const Vec2 quarter = direction(fastest_turn(compiled.frame_tree, frame) / 4);
    const Box covered = at_ticks.grown(length(at_ticks.size()) / 2 * quarter.y / quarter.x);
    return {{covered.centre()}, covered.size() / 2};
}

}  // namespace apsis

#include "core/sim/walker/hanging.h"

namespace apsis {
namespace {

/// A fifth of a second: longer than a head takes to glance off something.
constexpr int longest_hang_ticks = 12;

bool has_hung(const Walker& walker) {
    return walker.hanging_ticks >= longest_hang_ticks;
}

}  // namespace

void note_hanging(Walker& walker, const Flight& flight, Vec2 velocity_before) {
    // In px/s a tick: next to nothing, against the 25 of ordinary gravity.
    constexpr double least_gain = 0.1;
    if (has_hung(walker)) return;
    if (!flight.touched) {
        walker.hanging_ticks = 0;
        return;
    }
    const bool falls_faster = dot(velocity_before - walker.velocity, walker.body.up) > least_gain;
    if (!falls_faster) ++walker.hanging_ticks;
}

GravitySample gravity_on(const CompiledLevel& compiled, const DynamicState& dynamic, const Walker& walker, Vec2 point) {
    if (!has_hung(walker)) return compiled.gravity_at(dynamic, point, walker.source);
    GravitySample gravity = compiled.gravity_at(dynamic, point);
    gravity.pull = gravity.source_pull;
    return gravity;
}

void take_source(const CompiledLevel& compiled, const DynamicState& dynamic, Walker& walker,
                 const GravitySample& gravity) {
    if (walker.grounded() || gravity.source != walker.source) walker.hanging_ticks = 0;
    const FrameIndex old_frame = compiled.air_frame(walker);
    walker.source = gravity.source;
    walker.velocity =
        dynamic.frames.converted(walker.velocity, old_frame, compiled.air_frame(walker), walker.body.centre);
    walker.weight = length(gravity.pull);
}

}  // namespace apsis

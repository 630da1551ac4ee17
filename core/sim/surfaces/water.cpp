#include "core/sim/surfaces/water.h"

#include <algorithm>

#include "core/sim/props/crate_frame.h"
#include "core/sim/tick.h"

namespace apsis {
namespace {

/// In a space in which the pool is a square or a circle that reaches 1 from its middle.
Vec2 in_unit_pool(const Landmark& pool, Vec2 point) {
    const Vec2 own = pool.rest.pose.to_local(point);
    return {own.x / pool.rest.half.x, own.y / pool.rest.half.y};
}

/// This and the next take points at rest.
bool pool_holds(const Landmark& pool, Vec2 point) {
    return water_of(pool).round ? length_squared(in_unit_pool(pool, point)) <= 1 : pool.rest.contains(point);
}

/// From 0 to 1: how much of the segment lies in the pool.
double wet_share(const Landmark& pool, const Segment& line) {
    const Vec2 from = in_unit_pool(pool, line.a);
    const Vec2 along = in_unit_pool(pool, line.b) - from;
    if (!water_of(pool).round) {
        const auto [first, last] = Box{{-1, -1}, {1, 1}}.clip(from, along, 1);
        return std::max(last - first, 0.0);
    }
    const double nearest = -dot(from, along) / length_squared(along);
    const double chord_squared = (1 - length_squared(from + along * nearest)) / length_squared(along);
    const double half_chord = std::sqrt(std::max(chord_squared, 0.0));
    return clamp01(nearest + half_chord) - clamp01(nearest - half_chord);
}

}  // namespace

const Landmark* pool_at(const CompiledLevel& compiled, const Frames& frames, Vec2 point) {
    const Landmark* first = nullptr;
    compiled.water_index.query(frames, Box::around(point, 0), [&](int index) {
        const Landmark* pool = &compiled.waters[index];
        if ((!first || pool < first) && pool_holds(*pool, frames.unmoved(pool->frame, point))) first = pool;
    });
    return first;
}

bool is_head_under_water(const CompiledLevel& compiled, const Frames& frames, const Capsule& body) {
    return pool_at(compiled, frames, body.head() + body.up * body.radius) != nullptr;
}

Vec2 swum(const CompiledLevel& compiled, const DynamicState& dynamic, const Walker& walker, Vec2 wanted, Vec2 pull,
          const Landmark& pool) {
    const Water& water = water_of(pool);
    const Vec2 with_current =
        dynamic.frames.converted(wanted, pool.frame, compiled.air_frame(walker), walker.body.centre);
    // The drag is taken at the tick's end, so that no drag is too strong for a tick.
    const double drag = water.drag * tick_seconds;
    return (walker.velocity + with_current * drag + pull * (water.sinking * tick_seconds)) / (1 + drag);
}

Immersion immersion_of(const CompiledLevel& compiled, const Frames& frames, const PropShape& shape,
                       const PropState& prop) {
    Immersion immersion;
    if (compiled.waters.empty()) return immersion;
    const Vec2 up = normalized(-prop.pull, screen_up);
    const Vec2 half_height = up * (shape.round ? shape.half.x : frame_toward(shape, prop, up).half_height);
    const Segment upright{prop.position - half_height, prop.position + half_height};

    // Pools that abut share it between them, and those that overlap lift it no more than one does.
    double most_lift = 0;
    compiled.water_index.query(frames, Box::between(upright.a, upright.b), [&](int index) {
        const Landmark& pool = compiled.waters[index];
        const double share =
            wet_share(pool, {frames.unmoved(pool.frame, upright.a), frames.unmoved(pool.frame, upright.b)});
        if (share <= 0) return;
        const Water& water = water_of(pool);
        immersion.lift += share * water.buoyancy;
        immersion.drag = std::max(immersion.drag, water.drag);
        most_lift = std::max(most_lift, water.buoyancy);
    });
    immersion.lift = std::min(immersion.lift, most_lift);
    immersion.floats = most_lift > 1;
    return immersion;
}

}  // namespace apsis

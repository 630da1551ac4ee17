#include "core/sim/surfaces/water.h"

#include <algorithm>

#include "core/sim/props/crate_frame.h"
#include "core/sim/tick.h"

namespace apsis {
namespace {

const Water& water_of(const Landmark& pool) {
    return *pool.entity->as<Water>();
}

/// In a frame in which the pool is a square or a circle that reaches 1 from its middle.
Vec2 in_unit_pool(const Landmark& pool, Vec2 point) {
    const Vec2 own = pool.box.pose.to_local(point);
    return {own.x / pool.box.half.x, own.y / pool.box.half.y};
}

bool pool_holds(const Landmark& pool, Vec2 point) {
    return water_of(pool).round ? length_squared(in_unit_pool(pool, point)) <= 1 : pool.box.contains(point);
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

const Water* water_at(const CompiledLevel& compiled, Vec2 point) {
    int first = -1;
    compiled.water_index.query(Box::around(point, 0), [&](int index) {
        if ((first < 0 || index < first) && pool_holds(compiled.waters[index], point)) first = index;
    });
    return first < 0 ? nullptr : &water_of(compiled.waters[first]);
}

bool is_head_under_water(const CompiledLevel& compiled, const Capsule& body) {
    return water_at(compiled, body.head() + body.up * body.radius) != nullptr;
}

Vec2 swum(Vec2 velocity, Vec2 wanted, Vec2 pull, const Water& water) {
    // The drag is taken at the tick's end, so that no drag is too strong for a tick.
    const double drag = water.drag * tick_seconds;
    return (velocity + wanted * drag + pull * (water.sinking * tick_seconds)) / (1 + drag);
}

Immersion immersion_of(const CompiledLevel& compiled, const PropShape& shape, const PropState& prop) {
    Immersion immersion;
    if (compiled.waters.empty()) return immersion;
    const Vec2 up = normalized(-prop.pull, screen_up);
    const Vec2 half_height = up * (shape.round ? shape.half.x : frame_toward(shape, prop, up).half_height);
    const Segment upright{prop.position - half_height, prop.position + half_height};

    // Pools that abut share it between them, and those that overlap lift it no more than one does.
    double most_lift = 0;
    compiled.water_index.query(Box::between(upright.a, upright.b), [&](int index) {
        const double share = wet_share(compiled.waters[index], upright);
        if (share <= 0) return;
        const Water& water = water_of(compiled.waters[index]);
        immersion.lift += share * water.buoyancy;
        immersion.drag = std::max(immersion.drag, water.drag);
        most_lift = std::max(most_lift, water.buoyancy);
    });
    immersion.lift = std::min(immersion.lift, most_lift);
    immersion.floats = most_lift > 1;
    return immersion;
}

}  // namespace apsis

#include "core/sim/props/curved_ground.h"

#include "core/sim/props/crate_frame.h"
#include "core/sim/tick.h"

namespace apsis {
namespace {

/// In px. A base that is this near to the ground rests on it.
constexpr double seat_gap = 1.5;
/// The cosine of 60°. Steeper ground is a wall.
constexpr double steepest_seat_cos = 0.5;
/// In radians a px: that of a planet larger than any level. Less is rounding noise.
constexpr double least_curvature = 1e-7;

struct GroundBelow {
    Vec2 normal;
    double to_core = 0;  ///< From the crate's centre to the edge's segment, in px.
    double radius = 0;
    bool is_planet = false;

    double to_surface() const { return to_core - radius; }
};

std::optional<GroundBelow> nearest_ground_below(const CompiledLevel& compiled, const Frames& frames,
                                                const PropState& crate, double reach) {
    std::optional<GroundBelow> nearest;
    compiled.query_terrain(frames, Box::around(crate.position, reach), [&](const Edge& edge) {
        const Vec2 apart = crate.position - edge.line.nearest(crate.position);
        const GroundBelow ground{normalized(apart), length(apart), edge.radius, edge.line.a == edge.line.b};
        if (dot(ground.normal, normalized(-crate.pull)) < steepest_seat_cos) return;
        if (!nearest || ground.to_surface() < nearest->to_surface()) nearest = ground;
    });
    return nearest;
}

double sliding_spin(const PropState& crate, const Seat& seat) {
    return dot(crate.velocity, right_of(seat.normal)) * seat.curvature;
}

/// About how fast it rocks, in radians a second.
double rocking_rate(const PropShape& shape, const PropState& crate, const Seat& seat) {
    const double gyration_radius_squared = length_squared(shape.half) / 3;
    return std::sqrt(length(crate.pull) / (seat.curvature * gyration_radius_squared));
}

}  // namespace

double gravity_curvature(const CompiledLevel& compiled, const DynamicState& dynamic, PropIndex index) {
    const PropState& prop = dynamic.props[index];
    const double half_span = compiled.props[index].reach() / 2;
    const Vec2 aside = right_of(normalized(-prop.pull)) * half_span;
    const GravitySample left = compiled.gravity_at(dynamic, prop.position - aside);
    const GravitySample right = compiled.gravity_at(dynamic, prop.position + aside, left.source);
    if (left.source != right.source) return 0;
    const Vec2 mean_down = normalized(left.source_pull) + normalized(right.source_pull);
    const double along = dot(right.source_pull, mean_down);
    if (along <= 0) return 0;
    const double tangent_of_half_the_turn = cross(mean_down, right.source_pull) / along;
    return tangent_of_half_the_turn / half_span;
}

std::optional<Seat> seat_of(const CompiledLevel& compiled, const DynamicState& dynamic, PropIndex index) {
    const PropShape& shape = compiled.props[index];
    const PropState& crate = dynamic.props[index];
    if (shape.round) return std::nullopt;
    const std::optional<GroundBelow> ground =
        nearest_ground_below(compiled, dynamic.frames, crate, shape.reach() + seat_gap);
    if (!ground) return std::nullopt;

    const CrateFrame frame = frame_toward(shape, crate, ground->normal);
    const double gap = ground->to_core * dot(frame.up, ground->normal) - ground->radius - frame.half_height;
    if (gap > seat_gap) return std::nullopt;
    // Ground that is made of straight pieces is taken to curve as its gravity does.
    const double curvature = ground->is_planet ? 1 / ground->to_core : gravity_curvature(compiled, dynamic, index);
    if (curvature < least_curvature) return std::nullopt;
    return Seat{ground->normal, curvature};
}

bool may_sway(const CompiledLevel& compiled, const DynamicState& dynamic, PropIndex index) {
    // In px/s. Faster swaying is soon slowed by the rocking of the crate at the bottom.
    constexpr double fastest_sway = 30;
    const bool is_slow = length_squared(dynamic.props[index].velocity) < fastest_sway * fastest_sway;
    return is_slow && gravity_curvature(compiled, dynamic, index) >= least_curvature;
}

void damp_rocking(const PropShape& shape, PropState& crate, const Seat& seat) {
    // In rocking rates. It acts only on the spin, which holds about a third of a rolling crate's inertia, so this is
    // near to critical damping.
    constexpr double damping = 3;
    const double share_left = 1 / (1 + damping * rocking_rate(shape, crate, seat) * tick_seconds);
    const double sliding = sliding_spin(crate, seat);
    crate.spin = sliding + (crate.spin - sliding) * share_left;
}

bool would_chatter(const PropShape& shape, const PropState& crate, const Seat& seat) {
    // In radians: how far off square the chatter itself throws a crate.
    constexpr double chatter_tilt = 0.03;
    const double tilt = std::abs(cross(frame_toward(shape, crate, seat.normal).up, seat.normal));
    return rocking_rate(shape, crate, seat) * tick_seconds > 1 && tilt < chatter_tilt;
}

void hold_square(const PropShape& shape, PropState& crate, const Seat& seat) {
    crate.spin = spin_to_square(frame_toward(shape, crate, seat.normal), seat.normal, sliding_spin(crate, seat));
}

}  // namespace apsis

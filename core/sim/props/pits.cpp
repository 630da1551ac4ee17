#include "core/sim/props/pits.h"

#include <algorithm>

#include "core/sim/props/crate_frame.h"
#include "core/sim/tick.h"

namespace apsis {
namespace {

/// In px. A crate slides out of anything shallower.
constexpr double least_pit_depth = 3;
/// In the crate's diagonals. In a wider pit it has room to tumble and come down flat.
constexpr double widest_snug_pit = 1.5;
/// The cosine of 25°: how far from square to the crate a pit's walls may be.
constexpr double square_wall_cos = 0.9;
/// In px. Rigid bodies keep about half of this from a wall.
constexpr double lip_clearance = 1;

double widest_pit(const PropShape& shape) {
    return widest_snug_pit * 2 * shape.reach();
}

/// How far below its centre a crate looks for a pit's walls. It is well below its base, since the far lip may be lower.
double deepest_look(const CrateFrame& frame) {
    return frame.half_height + least_pit_depth + frame.half_height / 2;
}

/// How far a ray goes before it meets something, in px.
double free_length(const Surroundings& around, Vec2 from, Vec2 way, double most) {
    const std::optional<Hit> hit = around.sweep({from}, way * most);
    return hit ? hit->share * most : most;
}

/// The face that a ray meets, if it stands square across the ray.
std::optional<Contact> pit_wall(const Surroundings& around, Vec2 from, Vec2 way, double most) {
    const std::optional<Hit> hit = around.sweep({from}, way * most);
    if (!hit || dot(hit->contact.normal, way) > -square_wall_cos) return std::nullopt;
    return hit->contact;
}

/// Whether another prop lies where the crate would drop in.
bool is_filled(const CompiledLevel& compiled, const DynamicState& dynamic, PropIndex index, const CrateFrame& frame,
               const SnugPit& pit) {
    // A ball stands in for the crate: too wide to slip down beside the other, and too slim to touch the lips.
    const double radius = std::min(frame.half_width, frame.half_height) / 2;
    const double shift = std::clamp(0.0, pit.least_shift, pit.most_shift);
    const Capsule ball{dynamic.props[index].position + right_of(pit.up) * shift, pit.up, 0, radius};
    const double drop = deepest_look(frame) - radius;
    Surroundings around = compiled.surroundings(dynamic, ball.centre, radius + drop);
    around.remove_props({&index, 1});
    const std::optional<Hit> hit = around.sweep(ball, pit.up * -drop);
    return hit && hit->contact.prop != no_prop;
}

/// The pit that is open under a point of the crate's midline, `ahead` px to its right.
std::optional<SnugPit> pit_below(const CompiledLevel& compiled, const DynamicState& dynamic, PropIndex index,
                                 const CrateFrame& frame, double ahead, const Surroundings& ground) {
    const PropState& crate = dynamic.props[index];
    const Vec2 right = right_of(frame.up);
    const Vec2 eye = crate.position + right * ahead;
    const double depth = free_length(ground, eye, -frame.up, deepest_look(frame)) - frame.half_height;
    if (depth < least_pit_depth) return std::nullopt;

    const double widest = widest_pit(compiled.props[index]);
    const Vec2 inside = eye - frame.up * (frame.half_height + depth - least_pit_depth / 2);
    const std::optional<Contact> left_wall = pit_wall(ground, inside, -right, widest);
    if (!left_wall) return std::nullopt;
    const std::optional<Contact> right_wall = pit_wall(ground, inside, right, widest);
    if (!right_wall) return std::nullopt;
    const Vec2 across = normalized(left_wall->normal - right_wall->normal);
    const double width = dot(right_wall->point - left_wall->point, across);
    const double slack = width - 2 * frame.half_width;
    if (slack < -rest_gap || width > widest) return std::nullopt;

    const double to_centre = dot(lerp(left_wall->point, right_wall->point, 0.5) - crate.position, across);
    const double next_move = dot(crate.velocity, across) * tick_seconds;
    const bool is_under_middle = std::min(std::abs(to_centre), std::abs(to_centre - next_move)) < width / 2;
    const double play = std::max(slack / 2 - lip_clearance, 0.0);
    constexpr double wall_dent = 0.3;  // In px: how far a crate that is in the pit may sink into a wall.
    const bool overhangs = std::abs(to_centre) > slack / 2 + wall_dent;
    const SnugPit pit{-right_of(across), is_under_middle, overhangs, to_centre - play, to_centre + play};
    if (is_filled(compiled, dynamic, index, frame, pit)) return std::nullopt;
    return pit;
}

/// Whether there is ground right under a point of the crate's base. It is the usual case, and is cheap to tell.
bool is_floored(const CompiledLevel& compiled, const DynamicState& dynamic, Vec2 on_base, Vec2 up) {
    const Surroundings ground = compiled.ground_near(dynamic, on_base, least_pit_depth);
    return ground.sweep({on_base + up * least_pit_depth}, up * (-2 * least_pit_depth)).has_value();
}

}  // namespace

std::optional<SnugPit> snug_pit_under(const CompiledLevel& compiled, const DynamicState& dynamic, PropIndex index) {
    const PropShape& shape = compiled.props[index];
    const PropState& crate = dynamic.props[index];
    if (shape.round || crate.pull == Vec2{}) return std::nullopt;
    const CrateFrame frame = frame_toward(shape, crate, -crate.pull);
    const Vec2 right = right_of(frame.up);
    // Friction starts to tip a crate well before its middle is past the lip, so it also looks from near its leading
    // end.
    constexpr double leading_share = 0.9;
    const double leading_end = std::copysign(leading_share * frame.half_width, dot(crate.velocity, right));

    for (const double ahead : {0.0, leading_end}) {
        const Vec2 on_base = crate.position + right * ahead - frame.up * frame.half_height;
        if (is_floored(compiled, dynamic, on_base, frame.up)) continue;
        const double reach = length({deepest_look(frame), frame.half_width + widest_pit(shape)});
        const Surroundings ground = compiled.ground_near(dynamic, crate.position, reach);
        const bool may_have_two_walls = ground.edges().size() >= 2;
        if (!may_have_two_walls) return std::nullopt;
        const std::optional<SnugPit> pit = pit_below(compiled, dynamic, index, frame, ahead, ground);
        if (pit) return pit;
    }
    return std::nullopt;
}

void slide_clear_of_lips(PropState& crate, const SnugPit& pit) {
    // In px/s: about the pace at which it would have tipped in.
    constexpr double least_sliding_speed = 90;
    // In px/s. A smaller change is left out, since any change keeps a body from falling asleep.
    constexpr double least_change = 0.1;
    const Vec2 right = right_of(pit.up);
    const double sideways = dot(crate.velocity, right);
    const double fastest = std::max(std::abs(sideways), least_sliding_speed);

    const double shift = std::clamp(0.0, pit.least_shift, pit.most_shift);
    if (pit.overhangs && std::abs(shift) <= fastest * tick_seconds + 2 * lip_clearance) {
        // Left level with the lips for even a tick, it could be shoved on to the far one by a crate behind it.
        crate.position += right * shift - pit.up * (least_pit_depth / 2);
        crate.velocity -= right * sideways;
        return;
    }
    const double wanted = std::clamp(sideways, pit.least_shift / tick_seconds, pit.most_shift / tick_seconds);
    const double change = std::clamp(wanted, -fastest, fastest) - sideways;
    if (std::abs(change) > least_change) crate.velocity += right * change;
}

}  // namespace apsis

#include "core/sim/motion/carried_props.h"

#include "core/sim/events.h"
#include "core/sim/motion/strides.h"
#include "core/sim/props/stacks.h"
#include "core/sim/tick.h"
#include "core/sim/walker/fitting.h"

namespace apsis {
namespace {

/// In px. A prop's depth in the ground is known up to its rounding. It rests at less than the first depth, and is
/// pushed out of anything deeper, which a stride cannot take past the rounding.
constexpr double resting_depth = 0.4;
constexpr double stride_depth = 1;
constexpr double depth_rounding = 2;

/// What bears the prop most nearly under its middle. Ground counts before other props. The player may be null.
std::optional<Contact> bearer_of(const CompiledLevel& compiled, const DynamicState& dynamic, PropIndex index,
                                 const Edge* player) {
    const PropState& prop = dynamic.props[index];
    const Hull hull = prop_hull(compiled, dynamic, index, soft_corner);
    Surroundings around = compiled.surroundings(dynamic, prop.position, compiled.props[index].reach() + resting_gap);
    if (player) around.add(*player);
    std::optional<Contact> bearer;
    std::pair<bool, double> best_rank;
    for (const Edge& edge : around.edges()) {
        if (edge.prop == index) continue;
        const Contact contact = contact_between(hull, Hull(edge));
        const bool faces_it = !edge.one_way() || dot(contact.normal, edge.outward()) > 0;
        if (std::abs(contact.gap) > resting_gap || !weighs_on(prop, contact.normal) || !faces_it) continue;
        const std::pair rank(edge.prop != no_prop,
                             distance(edge.line.nearest(prop.position), prop.position) - edge.radius);
        if (bearer && rank >= best_rank) continue;
        bearer = contact;
        best_rank = rank;
    }
    return bearer;
}

/// Its motion in the world is kept.
void change_frame(PropState& prop, FrameIndex frame, const Frames& frames) {
    prop.velocity = frames.converted(prop.velocity, prop.frame, frame, prop.position);
    prop.spin += frames.spin(prop.frame) - frames.spin(frame);
    prop.frame = frame;
}

void hand_to_air(const CompiledLevel& compiled, const State& state, PropState& prop) {
    const bool is_held = prop.grip == PropState::Grip::held;
    const FrameIndex air =
        is_held ? compiled.air_frame(state.player) : compiled.air_frame_at(state.dynamic, prop.position);
    if (air != prop.frame) change_frame(prop, air, state.dynamic.frames);
}

void wake(PropState& prop) {
    prop.awake = true;
    prop.still_ticks = 0;
}

/// Where a prop that is put at `centre` lies deepest in the ground, if that is deeper than it rests.
std::optional<Contact> deepest_overlap_of(Hull hull, Vec2 from, Vec2 centre, const Surroundings& around) {
    for (Edge& side : hull) side.line = {side.line.a + (centre - from), side.line.b + (centre - from)};
    std::optional<Contact> deepest;
    for (const Edge& edge : around.edges()) {
        Contact contact = contact_between(hull, Hull(edge));
        const bool is_on_top = dot(contact.normal, edge.outward()) > 0 && contact.gap > -(resting_depth + stride_depth);
        if (edge.one_way() && !is_on_top) continue;
        contact.gap += resting_depth;
        if (contact.gap < 0 && (!deepest || contact.gap < deepest->gap)) deepest = contact;
    }
    return deepest;
}

/// Moves the prop out of the ground, and gives it the speed of what pushed it. Returns how far, or nothing if it is
/// pinned.
std::optional<double> give_way(const CompiledLevel& compiled, DynamicState& dynamic, PropIndex index) {
    constexpr double limit = 2 * furthest_squeeze * stride_depth;
    PropState& prop = dynamic.props[index];
    const Vec2 start = prop.position;
    const Hull hull = prop_hull(compiled, dynamic, index, depth_rounding);
    Surroundings around = compiled.ground_near(dynamic, start, compiled.props[index].reach() + limit);
    const auto dent_at = [&](Vec2 centre) { return deepest_overlap_of(hull, start, centre, around); };
    const std::optional<Contact> pusher = dent_at(start);
    if (!pusher) return 0;

    std::optional<Vec2> clear = way_out(start, limit, dent_at);
    if (!clear) {
        around.remove_one_way();
        clear = way_out(start, limit, dent_at);
    }
    if (!clear) return std::nullopt;
    prop.position = *clear;
    const Vec2 ground = dynamic.frames.converted({}, pusher->frame, prop.frame, pusher->point);
    prop.velocity += pusher->normal * std::max(dot(ground - prop.velocity, pusher->normal), 0.0);
    return distance(start, *clear);
}

/// Returns how far it was pushed, or nothing if it is pinned.
std::optional<double> carry_prop(const CompiledLevel& compiled, DynamicState& dynamic, PropIndex index) {
    PropState& prop = dynamic.props[index];
    Frames& frames = dynamic.frames;
    std::optional<double> pushed = 0;
    frames.share = 0;
    for (int strides = 0; pushed && frames.share < 1; ++strides) {
        const Rider rider{{prop.position, screen_up, 0, compiled.props[index].reach()}, prop.frame, stride_depth};
        const RideStride stride = next_stride(compiled, dynamic, rider, strides);
        if (prop.frame != no_frame) shift_prop(prop, frames.carry(prop.frame, frames.share, stride.end));
        frames.share = stride.end;
        if (!stride.meets) continue;
        wake(prop);
        const std::optional<double> further = give_way(compiled, dynamic, index);
        pushed = further ? std::optional(*pushed + *further) : std::nullopt;
    }
    frames.share = 1;
    return pushed;
}

/// Its ground may have tilted, or a well may have come or gone.
void wake_if_pull_has_changed(const CompiledLevel& compiled, const DynamicState& dynamic, PropState& prop) {
    constexpr double noticed_share = 0.02;  // Of its weight: a tilt of about a degree.
    if (prop.awake) return;
    const Vec2 pull = compiled.gravity_at(dynamic, prop.position).pull;
    if (distance(pull, prop.pull) > noticed_share * length(prop.pull)) wake(prop);
}

}  // namespace

void shift_prop(PropState& prop, const Shift& shift) {
    prop.position = shift.moved(prop.position);
    prop.angle = std::remainder(prop.angle + radians(shift.degrees), tau);
    prop.turn = shift.turned(prop.turn);
    prop.velocity = shift.turned(prop.velocity);
    prop.pull = shift.turned(prop.pull);
}

void start_frames_of_props(const CompiledLevel& compiled, DynamicState& dynamic) {
    constexpr int tallest_stack = 32;  // A frame goes up a stack by at least one prop in each pass.
    for (PropState& prop : dynamic.props) prop.frame = compiled.air_frame_at(dynamic, prop.position);
    bool has_changed = true;
    for (int pass = 0; pass < tallest_stack && has_changed; ++pass) {
        has_changed = false;
        for (PropIndex i = 0; i < std::ssize(dynamic.props); ++i) {
            const std::optional<Contact> bearer = bearer_of(compiled, dynamic, i, nullptr);
            if (!bearer || bearer->frame == dynamic.props[i].frame) continue;
            dynamic.props[i].frame = bearer->frame;
            has_changed = true;
        }
    }
}

void hand_props_to_ground(const CompiledLevel& compiled, State& state) {
    DynamicState& dynamic = state.dynamic;
    Edge player = *hull_of(state.player.body).begin();
    player.frame = state.player.carrier;
    for (PropIndex i = 0; i < std::ssize(dynamic.props); ++i) {
        PropState& prop = dynamic.props[i];
        if ((!prop.awake && prop.is_borne) || prop.grip == PropState::Grip::lost) continue;
        const std::optional<Contact> bearer =
            prop.grip == PropState::Grip::held ? std::nullopt : bearer_of(compiled, dynamic, i, &player);
        prop.is_borne = bearer.has_value();
        if (!bearer || bearer->frame == prop.frame) continue;
        const double own_rise = std::max(dot(prop.velocity, bearer->normal), 0.0);
        change_frame(prop, bearer->frame, dynamic.frames);
        // It has landed on ground that seemed to stand still. If that is sinking, the prop would hop on it for ever.
        prop.velocity -= bearer->normal * std::max(dot(prop.velocity, bearer->normal) - own_rise, 0.0);
    }
}

std::vector<double> carry_props(const CompiledLevel& compiled, State& state) {
    std::vector<double> shoved(compiled.props.size());
    for (PropIndex i = 0; i < std::ssize(compiled.props); ++i) {
        PropState& prop = state.dynamic.props[i];
        if (prop.grip == PropState::Grip::lost) continue;
        const std::optional<double> pushed = carry_prop(compiled, state.dynamic, i);
        if (pushed) {
            shoved[i] = *pushed;
            if (!prop.is_borne) hand_to_air(compiled, state, prop);
            wake_if_pull_has_changed(compiled, state.dynamic, prop);
        } else {
            state.events.push_back(event_at(EventType::killed, prop, compiled.props[i].entity));
            prop.lose();
        }
    }
    return shoved;
}

}  // namespace apsis

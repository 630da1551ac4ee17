#include "core/sim/props/props.h"

#include <algorithm>

#include "core/sim/actors/living_walkers.h"
#include "core/sim/actors/spawning.h"
#include "core/sim/mechanisms/pads.h"
#include "core/sim/mechanisms/sliders.h"
#include "core/sim/props/crate_frame.h"
#include "core/sim/props/curved_ground.h"
#include "core/sim/props/grapple.h"
#include "core/sim/props/pits.h"
#include "core/sim/props/pushing.h"
#include "core/sim/props/rigid_bodies.h"
#include "core/sim/surfaces/crumbling.h"
#include "core/sim/surfaces/water.h"
#include "core/sim/tick.h"
#include "core/sim/walker/walking.h"

namespace apsis {
namespace {

using Grip = PropState::Grip;

/// How far, in px, a prop may sink into the ground under load.
constexpr double deepest_dent = 1.5;

bool is_in_ground(const CompiledLevel& compiled, const DynamicState& dynamic, PropIndex index) {
    constexpr double harmless_overlap = 1;  // In px. The rigid bodies mend so little by themselves.
    const Vec2 centre = dynamic.props[index].position;
    if (compiled.is_in_terrain(dynamic.frames, centre) || is_in_a_ledge(compiled, dynamic, centre)) return true;
    const Hull hull = prop_hull(compiled, dynamic, index, soft_corner);
    const Surroundings around = compiled.ground_near(dynamic, centre, compiled.props[index].reach());
    return std::ranges::any_of(around.edges(), [&](const Edge& edge) {
        return !edge.one_way() && contact_between(hull, Hull(edge)).gap < -harmless_overlap;
    });
}

void move_out_of_ground(const CompiledLevel& compiled, DynamicState& dynamic, PropIndex index) {
    if (!is_in_ground(compiled, dynamic, index)) return;
    PropState& prop = dynamic.props[index];
    const Capsule ball{prop.position, normalized(-prop.pull, screen_up), 0, compiled.props[index].reach()};
    const Grip grip = prop.grip;
    prop.grip = Grip::lost;  // So that it is not in its own way.
    prop.position = nearest_room(compiled, dynamic, ball).centre;
    prop.grip = grip;
}

void feel_gravity(const CompiledLevel& compiled, DynamicState& dynamic, bool wires_changed) {
    for (PropState& prop : dynamic.props) {
        if ((!prop.awake && !wires_changed) || prop.grip == Grip::lost) continue;
        // A change of wires may also have switched on a pad under it, so it wakes whether or not its gravity has
        // changed.
        prop.awake = true;
        prop.pull = compiled.gravity_at(dynamic, prop.position).pull;
        if (wires_changed) prop.still_ticks = 0;
    }
}

/// Helps a crate where the rigid bodies alone would do what no player expects.
Guidance guide(const CompiledLevel& compiled, DynamicState& dynamic, PropIndex index, bool is_pushed) {
    const PropShape& shape = compiled.props[index];
    PropState& prop = dynamic.props[index];
    if (shape.round || !prop.awake || prop.grip == Grip::held) return Guidance::none;
    if (immersion_of(compiled, dynamic.frames, shape, prop).floats) {
        const Vec2 up = normalized(-prop.pull, screen_up);
        prop.spin = spin_to_square(frame_toward(shape, prop, up), up);
        return Guidance::fixed_spin;
    }
    const std::optional<SnugPit> pit = snug_pit_under(compiled, dynamic, index);
    if (pit) {
        prop.spin = spin_to_square(frame_toward(shape, prop, pit->up), pit->up);
        if (!pit->is_under_middle) return Guidance::fixed_spin;
        slide_clear_of_lips(prop, *pit);
        return Guidance::free_slide;
    }
    const std::optional<Seat> seat = seat_of(compiled, dynamic, index);
    if (!seat) return may_sway(compiled, dynamic, index) ? Guidance::settling : Guidance::none;
    if (is_pushed || would_chatter(shape, prop, *seat)) {
        hold_square(shape, prop, *seat);
        return Guidance::fixed_spin;
    }
    damp_rocking(shape, prop, *seat);
    return Guidance::none;
}

/// What stands in for a prop at a pad.
Capsule capsule_inside(const PropShape& shape, const PropState& prop) {
    constexpr double inset = 0.2;  // In px, so that it is clear of the ground that the prop has sunk into.
    const double radius = std::min(shape.half.x, shape.half.y);
    const Vec2 long_axis = shape.half.x > shape.half.y ? prop.turn : right_of(prop.turn);
    return {prop.position, long_axis, std::max(shape.half.x, shape.half.y) - radius, radius - inset};
}

void use_pads(const CompiledLevel& compiled, State& state, PropIndex index) {
    PropState& prop = state.dynamic.props[index];
    if (!prop.awake || prop.grip == Grip::held || prop.grip == Grip::lost) return;
    const PropShape& shape = compiled.props[index];
    // Box2D's velocity is that of half a step ago.
    const Vec2 lag = prop.pull * (tick_seconds / 2);
    const Vec2 move = (prop.velocity + lag * 2) * tick_seconds;
    const Capsule body = capsule_inside(shape, prop);
    const std::optional<PadEntry> entry = enter_pad(compiled, state.dynamic, body, move, prop.frame, true);
    if (!entry) return;

    const Frames& frames = state.dynamic.frames;
    const Vec2 impact = prop.velocity + lag * (1 + 2 * entry->share);
    const PadExit exit = leave_pad(compiled, frames, *entry, body.moved(entry->travel), impact, prop.frame);
    prop.position = exit.position;
    if (exit.teleported) {
        prop.pull = compiled.gravity_at(state.dynamic, prop.position).pull;
        move_out_of_ground(compiled, state.dynamic, index);
    }
    prop.velocity =
        frames.converted(exit.velocity, exit.frame, prop.frame, prop.position) - prop.pull * (tick_seconds / 2);
    state.events.push_back(pad_event(compiled, *entry, exit, shape.entity));
}

/// Where a prop lies deepest in the terrain, if that is deeper than it may.
std::optional<Contact> deepest_in_terrain(const CompiledLevel& compiled, const DynamicState& dynamic, PropIndex index) {
    constexpr double rounding = deepest_dent + 0.5;  // Depths are true only up to the rounding.
    const Hull hull = prop_hull(compiled, dynamic, index, rounding);
    std::optional<Contact> deepest;
    compiled.query_terrain(dynamic.frames, hull.bounds(), [&](const Edge& edge) {
        if (edge.one_way()) return;
        const Contact contact = contact_between(hull, Hull(edge));
        const double gap_to_beat = deepest ? deepest->gap : -deepest_dent;
        if (contact.gap < gap_to_beat) deepest = contact;
    });
    return deepest;
}

bool crosses_ground(const CompiledLevel& compiled, const Frames& frames, Vec2 from, Vec2 to) {
    // In px: a speck stands in for the prop's centre, and the box round its path is sure to hold it.
    constexpr double speck_radius = 0.1;
    constexpr double margin = 1;
    const Capsule speck{from, screen_up, 0, speck_radius};
    bool crosses = false;
    compiled.query_terrain(frames, Box::between(from, to).grown(margin), [&](const Edge& edge) {
        if (!edge.one_way() && sweep_edge(speck, to - from, edge)) crosses = true;
    });
    return crosses;
}

void stop(PropState& prop) {
    prop.velocity = {};
    prop.spin = 0;
    prop.still_ticks = 0;
}

/// The ground must win when a prop is squeezed against it by something that Box2D cannot move. Its sides face only
/// outward, so a prop that went through one would be gone for good.
void keep_out_of_ground(const CompiledLevel& compiled, DynamicState& dynamic, PropIndex index,
                        const PropState& before) {
    PropState& prop = dynamic.props[index];
    std::optional<Contact> dent = deepest_in_terrain(compiled, dynamic, index);
    constexpr int most_tries = 4;  // Two for each face of a corner.
    for (int tries = 0; dent && tries < most_tries; ++tries) {
        prop.position -= dent->normal * (dent->gap + deepest_dent / 2);
        prop.velocity -= dent->normal * std::min(dot(prop.velocity, dent->normal), 0.0);
        dent = deepest_in_terrain(compiled, dynamic, index);
    }
    if (!dent && !crosses_ground(compiled, dynamic.frames, before.position, prop.position)) return;
    prop.position = before.position;
    prop.angle = before.angle;
    prop.turn = before.turn;
    prop.awake = true;
    stop(prop);
}

bool hardly_moves(const PropState& prop) {
    // In px/s and radians a second: near to the limits under which Box2D puts a body to sleep.
    constexpr double slow_speed = 0.5;
    constexpr double slow_spin = 0.02;
    return prop.grip == Grip::free && length_squared(prop.velocity) < slow_speed * slow_speed &&
           std::abs(prop.spin) < slow_spin;
}

bool is_clear_of_player(const CompiledLevel& compiled, const State& state, PropIndex index) {
    const PropState& prop = state.dynamic.props[index];
    const Capsule& player = state.player.body;
    if (TurnedBox{{prop.position, prop.turn}, compiled.props[index].half}.contains(player.centre)) return false;
    return contact_between(hull_of(player), prop_hull(compiled, state.dynamic, index)).gap > 0;
}

/// What follows from the rigid bodies' step, for one prop.
void finish_move(const CompiledLevel& compiled, State& state, PropIndex index, const PropState& before) {
    constexpr int most_still_ticks = 1000;  // Longer than anything waits for, and far from overflow.
    PropState& prop = state.dynamic.props[index];
    if (prop.position != before.position || prop.angle != before.angle)
        keep_out_of_ground(compiled, state.dynamic, index, before);
    if (prop.grip == Grip::clearing && is_clear_of_player(compiled, state, index)) prop.grip = Grip::free;
    prop.still_ticks = hardly_moves(prop) ? std::min(prop.still_ticks + 1, most_still_ticks) : 0;
    if (!compiled.bounds.contains(prop.position)) prop.lose();
}

/// Whether nothing is moving a prop, or is about to. A run that is often copied would otherwise build the rigid bodies
/// each time, and never leave them long enough to fall asleep.
bool all_at_rest(const CompiledLevel& compiled, const DynamicState& dynamic) {
    constexpr int settled_ticks = 20;   // Longer than a prop pauses at the top of a swing.
    constexpr double touching_gap = 2;  // In px.
    for (PropIndex i = 0; i < std::ssize(dynamic.props); ++i) {
        const PropState& prop = dynamic.props[i];
        if (prop.grip == Grip::lost) continue;
        bool disturbed = !hardly_moves(prop) || (prop.awake && prop.still_ticks < settled_ticks);
        const Box near = Box::around(prop.position, compiled.props[i].reach() + touching_gap);
        compiled.slider_index.query(dynamic.frames, near, [&](SliderIndex slider) {
            if (dynamic.sliders[slider].velocity != Vec2{}) disturbed = true;
        });
        if (disturbed) return false;
    }
    return true;
}

/// Moves a walker with the prop that it stands on.
void ride(const CompiledLevel& compiled, const DynamicState& dynamic, const std::vector<PropState>& before,
          Walker& walker, const Gait& gait) {
    if (!walker.support || walker.support->prop == no_prop) return;
    const PropIndex index = walker.support->prop;
    const PropState& was = before[index];
    const PropState& now = dynamic.props[index];
    // A ball turns under the foot without taking it along.
    const Vec2 point = compiled.props[index].round ? was.position : walker.support->point;
    const Vec2 on_prop = Pose{was.position, was.turn}.to_local(point);
    const Vec2 move = now.grip == Grip::free ? Pose{now.position, now.turn}.to_world(on_prop) - point : Vec2{};
    const double reach = gait.reach() + length(move);
    compiled.ground_near(dynamic, walker.body.centre, reach).advance(walker.body, move);
    constexpr double wobble = 1;  // In px: how far a turning prop may draw away from under the foot.
    keep_footing(walker, wobble, gait, compiled.surroundings(dynamic, walker.body.centre, reach));
}

PropState prop_at(const PropShape& shape, const Pose& pose) {
    return {pose.position, radians(angle_of(pose.turn)), pose.turn, rotated(shape.prop().velocity, pose.turn)};
}

bool is_being_pushed(const State& state, const TickContext& context, PropIndex index) {
    return index == context.pushed || std::ranges::count(state.puppets, index, &Puppet::pushed) > 0;
}

}  // namespace

void place_prop(const CompiledLevel& compiled, DynamicState& dynamic, PropIndex index, Vec2 position) {
    PropState& prop = dynamic.props[index];
    const Vec2 velocity = world_velocity(dynamic, prop);
    prop.position = position;
    prop.pull = compiled.gravity_at(dynamic, position).pull;
    move_out_of_ground(compiled, dynamic, index);
    prop.frame = compiled.air_frame_at(dynamic, prop.position);
    prop.velocity = dynamic.frames.converted(velocity, no_frame, prop.frame, prop.position);
    prop.is_borne = false;
}

void restart_prop(const CompiledLevel& compiled, DynamicState& dynamic, PropIndex index) {
    const PropShape& shape = compiled.props[index];
    const FrameIndex parent = compiled.frame_tree.frame_of(*shape.entity);
    PropState& prop = dynamic.props[index];
    prop = prop_at(shape, dynamic.frames.moved(parent, shape.entity->pose()));
    prop.frame = parent == no_frame ? compiled.air_frame_at(dynamic, prop.position) : parent;
    place_prop(compiled, dynamic, index, prop.position);
}

void start_props(const CompiledLevel& compiled, DynamicState& dynamic) {
    for (const PropShape& shape : compiled.props) dynamic.props.push_back(prop_at(shape, shape.entity->pose()));
    feel_gravity(compiled, dynamic, true);
    for (PropIndex i = 0; i < std::ssize(compiled.props); ++i) move_out_of_ground(compiled, dynamic, i);
}

void move_props(const CompiledLevel& compiled, State& state, const Input& input, const TickContext& context) {
    if (compiled.props.empty()) return;
    DynamicState& dynamic = state.dynamic;
    feel_gravity(compiled, dynamic, context.wires_changed);
    if (context.pushed != no_prop) push_prop(compiled, state, context.pushed);
    haul(compiled, state, input.aim);
    for (PropIndex i = 0; i < std::ssize(compiled.props); ++i) use_pads(compiled, state, i);

    if (!state.physics.bodies && all_at_rest(compiled, dynamic)) {
        for (PropState& prop : dynamic.props) prop.awake = false;
        return;
    }
    const std::vector<PropState> before = dynamic.props;
    if (!state.physics.bodies) state.physics.bodies = std::make_shared<RigidBodies>(compiled, state);
    std::vector<Guidance> guidance(compiled.props.size());
    for (PropIndex i = 0; i < std::ssize(compiled.props); ++i)
        guidance[i] = guide(compiled, dynamic, i, is_being_pushed(state, context, i));
    state.physics.bodies->step(compiled, state, context.player_from, guidance);

    for (PropIndex i = 0; i < std::ssize(compiled.props); ++i) finish_move(compiled, state, i, before[i]);
    for_each_living_walker(compiled, state,
                           [&](Walker& walker, const Gait& gait) { ride(compiled, dynamic, before, walker, gait); });
}

}  // namespace apsis

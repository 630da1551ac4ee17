#include "core/sim/motion/carrying.h"

#include "core/sim/actors/climbing.h"
#include "core/sim/actors/living_walkers.h"
#include "core/sim/actors/spawning.h"
#include "core/sim/events.h"
#include "core/sim/motion/carried_props.h"
#include "core/sim/motion/idle_world.h"
#include "core/sim/motion/movers.h"
#include "core/sim/motion/strides.h"
#include "core/sim/walker/fitting.h"
#include "core/sim/walker/walking.h"

namespace apsis {
namespace {

/// As `push_out`, but a way out that leads through thin ground is none.
bool squeeze_out(Capsule& body, const Surroundings& around, double limit) {
    Capsule clear = body;
    const bool fits = push_out(clear, around, limit);
    if (!fits) return false;
    const Capsule axis{body.centre, body.up, body.half_axis};
    const auto is_crossed = [&](const Edge& edge) {
        return edge.prop == no_prop && sweep_edge(axis, clear.centre - body.centre, edge);
    };
    if (std::ranges::any_of(around.edges(), is_crossed)) return false;
    body = clear;
    return true;
}

/// One walker's part in the frames' move. The props have made theirs.
class Ride {
public:
    Ride(const CompiledLevel& compiled, DynamicState& dynamic, Walker& walker, const Gait& gait)
        : compiled_(compiled), dynamic_(dynamic), walker_(walker), gait_(gait), carrier_(walker.carrier) {}

    /// Returns the entity that has crushed it, or null. `props_shoved` is what `carry_props` gave.
    const Entity* run(std::span<const double> props_shoved) {
        cross_the_move();
        for (PropIndex i = 0; i < std::ssize(compiled_.props) && !crusher_; ++i) give_way_to_prop(i, props_shoved[i]);
        if (walker_.grounded()) stand_again();
        return crusher_;
    }

private:
    double deepest() const { return walker_.body.radius * shove_in_radii; }

    void cross_the_move() {
        Frames& frames = dynamic_.frames;
        frames.share = 0;
        for (int strides = 0; frames.share < 1; ++strides) {
            const RideStride stride =
                crusher_ ? RideStride{}
                         : next_stride(compiled_, dynamic_, {walker_.body, carrier_, deepest()}, strides);
            if (carrier_ != no_frame) shift_walker(walker_, frames.carry(carrier_, frames.share, stride.end));
            frames.share = stride.end;
            if (stride.meets) give_way_to_ground(*stride.meets);
        }
    }

    void give_way_to_ground(FrameIndex met) {
        has_met_something_ = true;
        const double limit = furthest_squeeze * deepest();
        Surroundings around = compiled_.ground_near(dynamic_, walker_.body.centre, gait_.reach() + limit);
        const bool fits = squeeze_out(walker_.body, around, limit);
        if (fits) return;
        around.remove_one_way();
        const bool drops_through = squeeze_out(walker_.body, around, limit);
        if (!drops_through) crusher_ = compiled_.frame_tree.frames()[met == no_frame ? carrier_ : met].entity;
    }

    /// A prop moves a walker only if ground has brought it there, and crushes only if ground is pushing it.
    void give_way_to_prop(PropIndex index, double shoved) {
        Capsule& body = walker_.body;
        const PropState& prop = dynamic_.props[index];
        if (prop.grip != PropState::Grip::free || !is_near(compiled_, dynamic_, index, body.bounds())) return;
        const double brought =
            prop.is_borne ? dynamic_.frames.passing(carrier_, prop.frame, body.centre, gait_.reach()) : 0;
        if (shoved + brought < length_noise) return;

        has_met_something_ = true;
        const double limit = furthest_squeeze * (shoved + brought) + deepest();
        Surroundings around = compiled_.ground_near(dynamic_, body.centre, gait_.reach() + limit);
        // It is let lean on the walker by nothing, or the rigid bodies would squeeze it out from between the two.
        for (Edge edge : prop_hull(compiled_, dynamic_, index)) {
            edge.radius += prop_lean;
            around.add(edge);
        }
        const bool fits = squeeze_out(body, around, limit);
        if (!fits && shoved > 0) crusher_ = compiled_.props[index].entity;
    }

    /// Ground that is not its source's takes it to where up is another way. It turns about its foot, which so never
    /// slips.
    void stand_again() {
        Capsule upright = walker_.body;
        if (carrier_ != no_frame && carrier_ != compiled_.air_frame(walker_)) {
            const GravitySample gravity = compiled_.gravity_at(dynamic_, upright.foot(), walker_.source);
            const Vec2 foot = upright.foot();
            upright.up = normalized(-gravity.source_pull, upright.up);
            upright.centre = foot + upright.up * upright.half_axis;
        }
        constexpr double least_turn = 1e-10;  // In radians. Less is rounding noise.
        const double turn = distance(upright.up, walker_.body.up);
        if (turn < least_turn && !has_met_something_) return;

        const Surroundings around = compiled_.surroundings(dynamic_, walker_.body.centre, gait_.reach() + gait_.radius);
        // A sharper turn, or one that has no room, is made in the walker's own move.
        const bool is_gentle = 2 * upright.half_axis * turn <= upright.radius / 2;
        const bool fits = is_gentle && push_out(upright, around, upright.radius);
        if (fits) walker_.body = upright;
        keep_footing(walker_, has_met_something_ ? deepest() : 0, gait_, around);
    }

    const CompiledLevel& compiled_;
    DynamicState& dynamic_;
    Walker& walker_;
    const Gait& gait_;
    FrameIndex carrier_;
    bool has_met_something_ = false;
    const Entity* crusher_ = nullptr;
};

void carry_player(const CompiledLevel& compiled, State& state, std::span<const double> props_shoved,
                  TickContext& context) {
    PlayerState& player = state.player;
    const Entity* crusher = Ride(compiled, state.dynamic, player, compiled.gait_in(state.dynamic)).run(props_shoved);
    if (player.grace.active())
        player.grace.place = state.dynamic.frames.carry(player.carrier, 0, 1).moved(player.grace.place);
    if (!crusher) return;
    if (!player.grace.active()) {
        context.killer = crusher;
        return;
    }
    // A mover cannot stall as a platform does, so a player in its grace is set down beside what would crush it.
    const Grace grace = player.grace;
    player = spawned_player(compiled, state.dynamic, {player.body.centre, {}, player.body.up});
    player.grace = grace;
    context.player_from = state.dynamic.frames.carry(player.carrier, 1, 0).moved(player.body.centre);
}

void carry_creatures(const CompiledLevel& compiled, State& state, std::span<const double> props_shoved) {
    for_each_living_creature(compiled, state, [&](Walker& walker, const Gait& gait, const Entity& entity, bool& dead) {
        if (walker.grounded()) walker.carrier = carrier_of(compiled, state.dynamic, walker);
        const Entity* crusher = Ride(compiled, state.dynamic, walker, gait).run(props_shoved);
        if (!crusher) return;
        dead = true;
        state.events.push_back(event_at(EventType::killed, walker, &entity));
    });
}

}  // namespace

void shift_walker(Walker& walker, const Shift& shift) {
    walker.body.centre = shift.moved(walker.body.centre);
    walker.body.up = shift.turned(walker.body.up);
    walker.velocity = shift.turned(walker.velocity);
    if (!walker.support) return;
    walker.support->point = shift.moved(walker.support->point);
    walker.support->normal = shift.turned(walker.support->normal);
}

FrameIndex carrier_of(const CompiledLevel& compiled, const DynamicState& dynamic, const Walker& walker) {
    return walker.support ? frame_under(dynamic, *walker.support) : compiled.air_frame(walker);
}

FrameIndex carrier_of_player(const CompiledLevel& compiled, const State& state) {
    const PlayerState& player = state.player;
    const Landmark* ladder = player.on_ladder() ? ladder_held_by(compiled, state.dynamic, player.body) : nullptr;
    return ladder ? ladder->frame : carrier_of(compiled, state.dynamic, player);
}

void start_carrying(const CompiledLevel& compiled, DynamicState& dynamic) {
    start_frames(compiled, dynamic);
    start_frames_of_props(compiled, dynamic);
    for (EnemyState& enemy : dynamic.enemies) enemy.source = compiled.gravity_at(dynamic, enemy.body.centre).source;
}

void move_frames(const CompiledLevel& compiled, State& state, TickContext& context) {
    // One who has come to ground or a ladder in its own move goes on with that.
    PlayerState& player = state.player;
    if (player.grounded() || player.on_ladder()) player.carrier = carrier_of_player(compiled, state);
    if (!context.props_move) {
        advance_frames(compiled, state.dynamic);
        ride_parents(compiled, state.dynamic);
        return carry_player(compiled, state, std::vector<double>(compiled.props.size()), context);
    }
    hand_props_to_ground(compiled, state);
    advance_frames(compiled, state.dynamic);
    const std::vector<double> props_shoved = carry_props(compiled, state);
    carry_player(compiled, state, props_shoved, context);
    carry_creatures(compiled, state, props_shoved);
    follow_roamers(compiled, state.dynamic);
}

}  // namespace apsis

#include "core/sim/actors/player.h"

#include <algorithm>

#include "core/sim/actors/air_motion.h"
#include "core/sim/actors/climbing.h"
#include "core/sim/actors/dash.h"
#include "core/sim/actors/jump.h"
#include "core/sim/actors/jump_button.h"
#include "core/sim/actors/running.h"
#include "core/sim/actors/spawning.h"
#include "core/sim/actors/walls.h"
#include "core/sim/events.h"
#include "core/sim/mechanisms/pads.h"
#include "core/sim/mechanisms/sliders.h"
#include "core/sim/motion/carrying.h"
#include "core/sim/props/pushing.h"
#include "core/sim/surfaces/water.h"
#include "core/sim/tick.h"
#include "core/sim/walker/fitting.h"
#include "core/sim/walker/flight.h"
#include "core/sim/walker/hanging.h"
#include "core/sim/walker/walking.h"

namespace apsis {
namespace {

double stick_axis(double value) {
    // Adding zero turns -0 into the 0 that a replay would give back.
    return std::isfinite(value) ? std::clamp(value, -1.0, 1.0) + 0.0 : 0;
}

class PlayerTick {
public:
    PlayerTick(const CompiledLevel& compiled, State& state, const Input& input, TickContext& context)
        : compiled_(compiled),
          tuning_(compiled.player_in(state.dynamic)),
          gait_(compiled.gait_in(state.dynamic)),
          state_(state),
          player_(state.player),
          input_(input),
          context_(context),
          stick_{stick_axis(input.move), stick_axis(input.climb)},
          air_(compiled, state, stick_),
          pool_(compiled.waters.empty() ? nullptr : pool_at(compiled, state.dynamic.frames, player_.body.centre)),
          water_(pool_ ? &water_of(*pool_) : nullptr) {}

    void run() {
        player_.swimming = water_ != nullptr;
        const std::size_t first_event = state_.events.size();
        work_controls();
        const std::size_t events_of_controls = state_.events.size();
        if (!compiled_.frame_tree.empty()) player_.carrier = carrier_of_player(compiled_, state_);
        if (player_.dash.active()) {
            move_in_dash();
        } else if (player_.on_ladder()) {
            move_on_ladder();
        } else if (player_.grounded()) {
            move_on_ground();
        } else {
            move_in_air();
        }
        if (player_.is_held_up()) restore_air_moves();
        // A jump or a dash has its speed only once it has moved.
        for (std::size_t i = first_event; i < events_of_controls; ++i)
            state_.events[i].strength = length(player_.velocity);
    }

private:
    void work_controls() {
        if (stick_.x != 0 && can_steer(player_)) player_.facing = std::copysign(1, stick_.x);
        const bool dashes = work_dash_button(player_, input_.dash && !state_.last_input.dash, stick_, tuning_);
        if (dashes)
            state_.events.push_back({.type = EventType::dashed,
                                     .position = player_.body.centre,
                                     .normal = dash_direction(player_.dash, player_.body.up)});
        if (!player_.dash.active()) work_stick();
        just_jumped_ = work_jump_button(compiled_, state_, input_.jump, stick_.x, water_);
    }

    void work_stick() {
        if (stick_.y != 0 || player_.ladder != LadderHold::none) update_ladder_hold(compiled_, state_, stick_.y);
        if (!player_.grounded()) return;
        const double pace = water_ ? water_->pace : 1;
        steer_on_ground(player_, stick_.x * pace, compiled_.surface_at(*player_.support).grip, tuning_);
    }

    void restore_air_moves() {
        player_.air_jumps_used = 0;
        player_.dash.used_in_air = 0;
    }

    void move_on_ground() {
        const Vec2 velocity = right_of(player_.support->normal) * player_.speed + support_velocity();
        const Vec2 move = velocity * tick_seconds;
        const std::optional<PadEntry> pad = pad_entered_by(move);
        if (pad) {
            use_pad(*pad, velocity, velocity);
            return;
        }
        const Surroundings around = surroundings(std::abs(player_.speed) * tick_seconds);
        walk_for(tick_seconds, around);
        finish_move(around);
    }

    void move_in_air() {
        const bool swims = water_ && !leaps_from_water();
        if (swims) player_.jump = {};
        if (air_.is_sliding_on_wall()) air_.brake_on_wall();
        const FlightRules rules = jump_rules();
        const Vec2 before = player_.velocity;
        Vec2 move;
        if (swims) {
            move = air_.swimming_move(*pool_);
        } else if (is_guided(player_.jump)) {
            move = air_.guided_move();
            velocity_follows_up_ = true;
        } else {
            move = air_.free_move();
        }
        fly_or_use_pad(move, before, rules);
    }

    /// On the ground it follows that, as running does. In the air it turns with up, as a jump does.
    void move_in_dash() {
        if (player_.grounded()) {
            player_.speed = player_.dash.way.x * dash_speed(tuning_);
            move_on_ground();
        } else {
            const Vec2 move = air_.dash_move();
            velocity_follows_up_ = true;
            const FlightRules rules{
                .skims = player_.dash.way.y > 0, .dashing = true, .corner_correction = tuning_.corner_correction};
            fly_or_use_pad(move, player_.velocity, rules);
        }
        count_dash_tick(player_, tuning_);
    }

    void move_on_ladder() {
        const Surroundings around = climb_ladder(compiled_, state_, stick_);
        if (player_.grounded()) land(player_.velocity);
        finish_move(around);
    }

    /// `before` is its velocity at the start of the move.
    void fly_or_use_pad(Vec2 move, Vec2 before, const FlightRules& rules) {
        const std::optional<PadEntry> pad = pad_entered_by(move);
        if (pad) {
            use_pad(*pad, before, player_.velocity);
            return;
        }
        // After the move it may land and walk on, or be moved aside at a corner.
        Surroundings around =
            surroundings(length(move) + length(player_.velocity) * tick_seconds + tuning_.corner_correction);
        const Flight flight = fly_by(move, rules, around);
        const bool holds_itself_up = player_.dash.active() || player_.swimming || air_.is_sliding_on_wall();
        if (!holds_itself_up) note_hanging(player_, flight, before);
        finish_move(around);
    }

    Surroundings surroundings(double travel) const {
        const double reach = gait_.reach() + travel + compiled_.fastest_conveyor * tick_seconds;
        return compiled_.surroundings(state_.dynamic, player_.body.centre, reach);
    }

    GravitySample gravity_at(Vec2 point) const { return gravity_on(compiled_, state_.dynamic, player_, point); }

    Vec2 support_velocity() const { return velocity_under(compiled_, state_.dynamic, player_); }

    std::optional<PadEntry> pad_entered_by(Vec2 move) const {
        return enter_pad(compiled_, state_.dynamic, player_.body, move, compiled_.air_frame(player_),
                         player_.grounded());
    }

    /// The pad acts, and the player flies on from there for the rest of the tick. `before` and `after` are its
    /// velocities at the two ends of the move.
    void use_pad(const PadEntry& entry, Vec2 before, Vec2 after) {
        const Vec2 impact = lerp(before, after, entry.share);
        const Frames& frames = state_.dynamic.frames;
        const FrameIndex air = compiled_.air_frame(player_);
        const PadExit exit = leave_pad(compiled_, frames, entry, player_.body.moved(entry.travel), impact, air);
        state_.events.push_back(pad_event(compiled_, entry, exit));
        if (exit.teleported) {
            const FrameIndex air_there = compiled_.air_frame_at(state_.dynamic, exit.position);
            const Vec2 velocity = frames.converted(exit.velocity, exit.frame, air_there, exit.position);
            player_ = spawned_player(compiled_, state_.dynamic, {exit.position, velocity, player_.body.up});
            context_.player_from = player_.body.centre;
            return;
        }
        player_.body.centre = exit.position;
        const double seconds = (1 - entry.share) * tick_seconds;
        const Vec2 leaving = frames.converted(exit.velocity, exit.frame, air, exit.position);
        player_.velocity = leaving + gravity_at(exit.position).pull * seconds;
        player_.support.reset();
        player_.carrier = air;
        player_.jump = {};
        player_.coyote_ticks = 0;
        player_.hanging_ticks = 0;
        break_off_dash(player_, tuning_);
        restore_air_moves();
        velocity_follows_up_ = false;
        const Vec2 rest = (leaving + player_.velocity) * (seconds / 2);
        Surroundings around = surroundings(2 * length(rest));
        fly_by(rest, {}, around);
        finish_move(around);
    }

    void walk_for(double seconds, const Surroundings& around) {
        const Vec2 carried = ground_velocity(compiled_, state_.dynamic, player_);
        const double conveyor = compiled_.surface_at(*player_.support).conveyor;
        const Vec2 start = player_.body.centre;
        const double speed = player_.speed;
        const std::optional<Contact> obstacle = walk_on_conveyor(player_, conveyor, seconds, gait_, around);
        if (obstacle && obstacle->prop != no_prop) {
            // Leaning on a prop costs no speed, or a player who is slow to speed up would push in jerks.
            player_.speed = speed;
            player_.velocity = (player_.body.centre - start) / tick_seconds;
            const bool leans_on_it = speed * (speed + conveyor) > 0;
            if (leans_on_it) context_.pushed = obstacle->prop;
        }
        player_.velocity += carried;
    }

    FlightRules jump_rules() const {
        const JumpState& jump = player_.jump;
        const double time_to_top = compiled_.curve_peak_in(state_.dynamic) * tuning_.jump.duration;
        const bool still_rising = curve_seconds(jump, tuning_.jump) < time_to_top;
        return {.jumping = jump.active,
                .skims = jump.active && jump.mode == JumpMode::curve && still_rising,
                .corner_correction = jump.active ? tuning_.corner_correction : 0};
    }

    /// A jump from the surface is a whole one, so that the player can get out.
    bool leaps_from_water() const {
        const bool rises = just_jumped_ || dot(player_.velocity, player_.body.up) > 0;
        return player_.jump.active && rises && !is_head_under_water(compiled_, state_.dynamic.frames, player_.body);
    }

    Flight fly_by(Vec2 move, const FlightRules& rules, Surroundings& around) {
        if (context_.props_move && !compiled_.props.empty()) lift_props_overhead(compiled_, state_, move, around);
        const Vec2 velocity = player_.velocity;
        const Flight flight = fly(player_, move, rules, gait_, around);
        if (flight.hit_ceiling && player_.jump.mode == JumpMode::curve) player_.jump.active = false;
        if (!player_.grounded()) return flight;
        land(velocity);
        walk_for(flight.share_left * tick_seconds, around);
        return flight;
    }

    /// `velocity` is what it came down with.
    void land(Vec2 velocity) {
        const Vec2 ground = support_velocity();
        touch_down(player_, ground, tuning_);
        state_.events.push_back(event_at(EventType::landed, *player_.support, velocity - ground));
    }

    void finish_move(const Surroundings& around) {
        turn_to_up(around);
        note_wall(compiled_, player_, tuning_, gait_, around);
    }

    /// A curve rises on top of the speed that it set out with, which another frame measures differently.
    void follow_source(const GravitySample& gravity) {
        const Vec2 before = player_.velocity;
        take_source(compiled_, state_.dynamic, player_, gravity);
        if (player_.jump.active && player_.velocity != before)
            player_.jump.lift += dot(player_.velocity - before, player_.body.up);
    }

    void turn_to_up(const Surroundings& around) {
        Capsule& body = player_.body;
        const GravitySample gravity = gravity_at(body.centre);
        follow_source(gravity);
        const Vec2 was = body.up;
        const Vec2 up = normalized(-gravity.source_pull, was);
        constexpr double least_turn_squared = 1e-18;  // In radians². Less is rounding noise.
        if (length_squared(up - was) < least_turn_squared && gait_.is_filled_by(body)) return;

        const bool turns_sharply = dot(up, was) < gentle_turn;
        if (turns_sharply) {
            player_.jump.active = false;
            player_.wall = {};
            keep_dash_direction(player_.dash, was, up);
        } else if (velocity_follows_up_ && !player_.grounded()) {
            player_.velocity = rotated(player_.velocity, unrotated(up, was));
        }
        turn_body(body, up, gait_, around);
        keep_footing(player_, distance(up, was) * gait_.half_axis, gait_, around);
        if (!player_.grounded() && turns_sharply) player_.coyote_ticks = 0;
    }

    const CompiledLevel& compiled_;
    const Player& tuning_;
    const Gait& gait_;
    State& state_;
    PlayerState& player_;
    const Input& input_;
    TickContext& context_;
    Vec2 stick_;  ///< `move` and `climb`.
    AirMotion air_;
    const Landmark* pool_;  ///< What its centre is in as the tick starts, if anything.
    const Water* water_;
    bool just_jumped_ = false;
    bool velocity_follows_up_ = false;  ///< A guided jump and a dash turn with up.
};

}  // namespace

void move_player(const CompiledLevel& compiled, State& state, const Input& input, TickContext& context) {
    PlayerTick(compiled, state, input, context).run();
}

}  // namespace apsis

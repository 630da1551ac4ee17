#include "core/sim/actors/player.h"

#include <algorithm>

#include "core/sim/actors/jump.h"
#include "core/sim/actors/running.h"
#include "core/sim/actors/spawning.h"
#include "core/sim/mechanisms/pads.h"
#include "core/sim/mechanisms/sliders.h"
#include "core/sim/props/pushing.h"
#include "core/sim/tick.h"
#include "core/sim/walker/fitting.h"
#include "core/sim/walker/flight.h"
#include "core/sim/walker/hanging.h"
#include "core/sim/walker/walking.h"

namespace apsis {
namespace {

/// The cosine of 45°. If up turns by more in one tick, a jump is handed to gravity.
constexpr double gentle_turn = 0.70710678;

class PlayerTick {
public:
    PlayerTick(const CompiledLevel& compiled, State& state, const Input& input, TickContext& context)
        : compiled_(compiled),
          tuning_(compiled.player),
          state_(state),
          player_(state.player),
          input_(input),
          context_(context),
          move_(std::isfinite(input.move) ? std::clamp(input.move, -1.0, 1.0) : 0) {}

    void run() {
        if (player_.grounded()) steer_on_ground(player_, move_, tuning_);
        work_jump_button();
        if (player_.grounded()) {
            move_on_ground();
        } else {
            move_in_air();
        }
    }

private:
    void move_on_ground() {
        const Vec2 velocity = right_of(player_.support->normal) * player_.speed + support_velocity();
        const Vec2 move = velocity * tick_seconds;
        const std::optional<PadEntry> pad = pad_entered_by(move);
        if (pad) {
            use_pad(*pad, move, velocity, velocity);
            return;
        }
        const Surroundings around = surroundings(std::abs(player_.speed) * tick_seconds);
        walk_for(tick_seconds, around);
        turn_to_up(around);
    }

    void move_in_air() {
        const FlightRules rules = flight_rules();
        const Vec2 before = player_.velocity;
        Vec2 move;
        if (is_guided(player_.jump)) {
            move = guided_move();
        } else {
            move = free_move();
        }
        const std::optional<PadEntry> pad = pad_entered_by(move);
        if (pad) {
            use_pad(*pad, move, before, player_.velocity);
            return;
        }
        // After the move it may land and walk on, or be moved aside at a corner.
        Surroundings around =
            surroundings(length(move) + length(player_.velocity) * tick_seconds + tuning_.corner_correction);
        const Flight flight = fly_by(move, rules, around);
        note_hanging(player_, flight, before);
        turn_to_up(around);
    }

    Surroundings surroundings(double travel) const {
        return compiled_.surroundings(state_.dynamic, player_.body.centre, compiled_.gait.reach() + travel);
    }

    GravitySample gravity_at(Vec2 point) const {
        return gravity_on(player_, point, compiled_.gravity, state_.dynamic.sources_off);
    }

    Vec2 support_velocity() const { return velocity_under(compiled_, state_.dynamic, player_); }

    std::optional<PadEntry> pad_entered_by(Vec2 move) const {
        return enter_pad(compiled_, state_.dynamic, player_.body, move, player_.grounded());
    }

    /// The pad acts, and the player flies on from there for the rest of the tick. `before` and `after` are its
    /// velocities at the two ends of the move.
    void use_pad(const PadEntry& entry, Vec2 move, Vec2 before, Vec2 after) {
        const Vec2 impact = lerp(before, after, entry.share);
        const PadExit exit = leave_pad(compiled_, entry, player_.body.moved(move * entry.share), impact);
        state_.events.push_back(
            {exit.teleported ? EventType::teleported : EventType::bounced, compiled_.pads[entry.pad].entity});
        if (exit.teleported) {
            player_ = spawned_player(compiled_, state_.dynamic, {exit.position, exit.velocity, player_.body.up});
            context_.player_from = player_.body.centre;
            return;
        }
        player_.body.centre = exit.position;
        const double seconds = (1 - entry.share) * tick_seconds;
        player_.velocity = exit.velocity + gravity_at(exit.position).pull * seconds;
        player_.support.reset();
        player_.jump = {};
        player_.coyote_ticks = 0;
        player_.hanging_ticks = 0;
        velocity_follows_up_ = false;
        const Vec2 rest = (exit.velocity + player_.velocity) * (seconds / 2);
        Surroundings around = surroundings(2 * length(rest));
        fly_by(rest, {}, around);
        turn_to_up(around);
    }

    /// What a jump keeps: the sideways speed, and the velocity of the support.
    Vec2 take_off_velocity() const {
        const Vec2 side = right_of(player_.body.up);
        if (!player_.grounded()) return side * dot(player_.velocity, side);
        const Contact& ground = *player_.support;
        const double slope_cos = ground.corner ? 1 : dot(ground.normal, player_.body.up);
        return side * (player_.speed * slope_cos) + support_velocity();
    }

    void work_jump_button() {
        if (input_.jump && !state_.last_input.jump) player_.buffer_ticks = ticks_in(tuning_.jump_buffer) + 1;
        const bool may_jump = player_.grounded() || player_.coyote_ticks > 0;
        if (player_.buffer_ticks > 0 && may_jump) {
            player_.velocity = take_off_velocity();
            start_jump(player_, tuning_.jump);
            state_.events.push_back({EventType::jumped});
        }
        if (!input_.jump) release_jump(player_, tuning_.jump);
        player_.buffer_ticks = std::max(player_.buffer_ticks - 1, 0);
        player_.coyote_ticks =
            player_.grounded() ? ticks_in(tuning_.coyote_time) : std::max(player_.coyote_ticks - 1, 0);
    }

    void walk_for(double seconds, const Surroundings& around) {
        const Vec2 carried = support_velocity();
        const Vec2 start = player_.body.centre;
        const double speed = player_.speed;
        const std::optional<Contact> obstacle = walk(player_, seconds, compiled_.gait, around);
        if (obstacle && obstacle->prop != no_prop) {
            // Leaning on a prop costs no speed, or a player who is slow to speed up would push in jerks.
            player_.speed = speed;
            player_.velocity = (player_.body.centre - start) / tick_seconds;
            context_.pushed = obstacle->prop;
        }
        player_.velocity += carried;
    }

    FlightRules flight_rules() const {
        const JumpState& jump = player_.jump;
        const bool still_rising = jump.ticks * tick_seconds < compiled_.curve_peak * tuning_.jump.duration;
        return {.jumping = jump.active,
                .skims = jump.active && jump.mode == JumpMode::curve && still_rising,
                .corner_correction = jump.active ? tuning_.corner_correction : 0};
    }

    /// Gravity half a step ahead, and the mean of the old and new velocity, keep heights true and orbits closed.
    Vec2 free_move() {
        const Vec2 before = player_.velocity;
        const Vec2 pull = gravity_at(player_.body.centre + before * (tick_seconds / 2)).pull;
        const Vec2 side = right_of(player_.body.up);
        const double sideways = dot(before, side);
        const Vec2 steered = before + side * (steered_in_air(sideways, move_, tuning_) - sideways);
        player_.velocity = accelerated(steered, pull, tick_seconds, tuning_.terminal_speed);
        return (before + player_.velocity) * (tick_seconds / 2);
    }

    Vec2 guided_move() {
        const Vec2 up = player_.body.up;
        const double before = dot(player_.velocity, right_of(up));
        const double sideways = steered_in_air(before, move_, tuning_);
        const double across = (before + sideways) / 2 * tick_seconds;
        const Rise rise = guided_rise(player_, tuning_);

        // Moving by the up of half a step ahead follows a planet's curve, and so gains no height from it.
        const GravitySample ahead = gravity_at(player_.body.centre + (right_of(up) * across + up * rise.distance) / 2);
        const Vec2 turned = normalized(-ahead.source_pull, up);
        const Vec2 mean_up = ahead.source == player_.source && dot(turned, up) > gentle_turn ? turned : up;
        Vec2 move = right_of(mean_up) * across + mean_up * rise.distance;
        player_.velocity = right_of(up) * sideways + up * rise.speed;

        // Where the jump ends within the tick, gravity has the rest.
        const double rest = tick_seconds - rise.seconds;
        if (rest > time_noise) {
            const Vec2 faster = accelerated(player_.velocity, ahead.pull, rest, tuning_.terminal_speed);
            move += (up * rise.speed + (faster - player_.velocity) / 2) * rest;
            player_.velocity = faster;
        }
        velocity_follows_up_ = true;
        return move;
    }

    Flight fly_by(Vec2 move, const FlightRules& rules, Surroundings& around) {
        if (context_.props_move && !compiled_.props.empty()) lift_props_overhead(compiled_, state_, move, around);
        const Flight flight = fly(player_, move, rules, compiled_.gait, around);
        if (flight.hit_ceiling && player_.jump.mode == JumpMode::curve) player_.jump.active = false;
        if (!player_.grounded()) return flight;

        touch_down(player_, support_velocity(), tuning_);
        state_.events.push_back({EventType::landed});
        walk_for(flight.share_left * tick_seconds, around);
        return flight;
    }

    void turn_to_up(const Surroundings& around) {
        Capsule& body = player_.body;
        const GravitySample gravity = gravity_at(body.centre);
        take_source(player_, gravity);
        const Vec2 was = body.up;
        const Vec2 up = normalized(-gravity.source_pull, was);
        constexpr double least_turn_squared = 1e-18;  // In radians². Less is rounding noise.
        if (length_squared(up - was) < least_turn_squared && body.half_axis == compiled_.gait.half_axis) return;

        if (dot(up, was) < gentle_turn) {
            player_.jump.active = false;
        } else if (velocity_follows_up_ && !player_.grounded()) {
            player_.velocity = rotated(player_.velocity, unrotated(up, was));
        }
        turn_body(body, up, compiled_.gait, around);
        keep_footing(player_, distance(up, was) * compiled_.gait.half_axis, compiled_.gait, around);
        if (!player_.grounded() && dot(up, was) < gentle_turn) player_.coyote_ticks = 0;
    }

    const CompiledLevel& compiled_;
    const Player& tuning_;
    State& state_;
    PlayerState& player_;
    const Input& input_;
    TickContext& context_;
    double move_;
    bool velocity_follows_up_ = false;  ///< A guided jump turns with up.
};

}  // namespace

void move_player(const CompiledLevel& compiled, State& state, const Input& input, TickContext& context) {
    PlayerTick(compiled, state, input, context).run();
}

}  // namespace apsis

#include "core/solver/moves/trip.h"

#include <algorithm>

#include "core/sim/actors/climbing.h"
#include "core/sim/actors/running.h"
#include "core/sim/tick.h"
#include "core/solver/moves/abilities.h"
#include "core/solver/moves/air_move.h"
#include "core/solver/moves/bearings.h"
#include "core/solver/moves/waiting_moves.h"

namespace apsis {
namespace {

/// In px/s. A player who is slower has as good as stopped.
constexpr double creeping_speed = 15;
/// How far ahead it looks for a wall or a gap, in ticks of running.
constexpr double ticks_of_warning = 2;

class Traveller {
public:
    Traveller(const Trip& trip, MoveRunner& runner)
        : trip_(trip), runner_(runner), compiled_(runner.compiled()), state_(runner.state()), player_(state_.player) {}

    bool go() {
        constexpr int longest_trip_ticks = 30 * ticks_per_second;
        for (int tick = 0; tick < longest_trip_ticks && !runner_.is_over(); ++tick) {
            if (trip_.is_done && trip_.is_done()) return true;
            if (is_afloat(player_)) break;
            place_ = trip_.place();
            const double ahead = way_left();
            const double climb = way_on_ladder();
            if (climb == go_nowhere && has_arrived(ahead)) return !trip_.is_done;
            if (is_stuck() && !turn_round_planet(ahead)) break;

            carry_clear(std::copysign(1, ahead));
            runner_.tick(climb == go_nowhere ? input_toward(ahead) : Input{.climb = climb});
        }
        return false;
    }

private:
    /// In px: as far as the player goes in one tick.
    double tolerance() const { return std::max(runner_.tuning().run_speed * tick_seconds, 2.0); }
    double place_height() const { return dot(place_ - player_.body.centre, player_.body.up); }
    /// In px: as much of a jump's height as a trip counts on.
    double sure_jump() const {
        constexpr double sure_share = 0.9;
        return sure_share * height_of_jump(runner_.tuning(), player_);
    }
    double half_height() const { return player_.body.half_axis + player_.body.radius; }

    /// In px to the right, as far as where it is to stop.
    double way_left() {
        const double whole_way = offset_from(player_.body, place_);
        if (long_way_ * whole_way < 0) return long_way_ * distance(player_.body.centre, place_);
        if (long_way_ != go_nowhere) start_afresh(go_nowhere);
        return whole_way - std::copysign(trip_.stop_short, whole_way);
    }

    /// Sets off the long way round, if the place is on the same planet and it has not done so before.
    bool turn_round_planet(double ahead) {
        constexpr double least_curve_cos = 0.98;  // Of the angle between the two ups: 11 degrees.
        if (has_turned_round_ || !player_.grounded()) return false;
        const GravitySample there = compiled_.gravity_at(state_.dynamic, place_, player_.source);
        if (there.source != player_.source || dot(normalized(-there.pull), player_.body.up) > least_curve_cos)
            return false;
        has_turned_round_ = true;
        start_afresh(-std::copysign(1, ahead));
        return true;
    }

    void start_afresh(double long_way) {
        long_way_ = long_way;
        nearest_ = Box::endless;
        idle_ticks_ = 0;
    }

    bool has_arrived(double ahead) const {
        return player_.grounded() && std::abs(ahead) <= tolerance() && std::abs(player_.speed) < creeping_speed;
    }

    /// Call once in each tick.
    bool is_stuck() {
        constexpr int patience_ticks = 60;          // For a door to open, or a jump to land.
        constexpr int patience_in_air_ticks = 240;  // Longer than that is an orbit.
        constexpr double least_headway = 4;         // Px.
        ++idle_ticks_;
        if (!can_stay(player_)) return idle_ticks_ > patience_in_air_ticks;
        const double straight = std::abs(distance(player_.body.centre, place_) - trip_.stop_short);
        const double away = long_way_ == go_nowhere ? straight : -straight;
        // After a jump past the place, or down from a ledge, the way back counts as headway too, but only twice.
        constexpr int most_setbacks = 2;
        const bool is_set_back = away > nearest_ + least_headway && !was_grounded_ && setbacks_ < most_setbacks;
        if (is_set_back) ++setbacks_;
        if (is_set_back || away < nearest_ - least_headway) {
            nearest_ = away;
            idle_ticks_ = 0;
        }
        return idle_ticks_ > patience_ticks;
    }

    /// Trails a held prop low for a while, if it has caught on something overhead.
    void carry_clear(double way) {
        constexpr double caught_lag = 40;  // Px behind the player.
        constexpr int trailing_ticks = 40;
        constexpr double level = 90;  // Degrees from overhead.
        if (state_.dynamic.held == no_prop) return;
        const double lag = -way * offset_from(player_.body, state_.dynamic.props[state_.dynamic.held].position);
        const bool is_trailing = runner_.ticks() < trails_until_;
        const double usual_lag = is_trailing ? runner_.tuning().hold_distance : 0;
        // It takes a few ticks to come back overhead.
        constexpr int returning_ticks = 12;
        const bool is_returning = !is_trailing && runner_.ticks() < trails_until_ + returning_ticks;
        if (lag > usual_lag + caught_lag && !is_returning) trails_until_ = runner_.ticks() + trailing_ticks;
        runner_.carry_at(runner_.ticks() < trails_until_ ? -way * level : 0);
    }

    /// Up or down, if a ladder is at hand that leads toward the place.
    double way_on_ladder() const {
        if (player_.on_ladder())
            return std::abs(place_height()) > tolerance() ? std::copysign(1, place_height()) : go_nowhere;
        if (!player_.support || std::abs(place_height()) < sure_jump()) return go_nowhere;
        const double climb = std::copysign(1, place_height());
        const Capsule further = player_.body.moved(player_.body.up * (climb * 2 * half_height()));
        const bool leads_on = ladder_held_by(compiled_, state_.dynamic, further) != nullptr;
        return leads_on && could_take_ladder(compiled_, state_) ? climb : go_nowhere;
    }

    Input input_toward(double ahead) {
        if (player_.on_ladder()) return {.move = std::copysign(1, ahead), .jump = !state_.last_input.jump};
        return player_.support ? input_on_ground(*player_.support, ahead) : input_in_air(ahead);
    }

    Input input_on_ground(const Contact& support, double ahead) {
        was_grounded_ = true;
        const double way = std::copysign(1, ahead);
        const double left_after_stop = way * (ahead - stopping_offset(support));
        if (left_after_stop <= tolerance() / 2) return {};
        if (!must_jump(ahead)) return {.move = way};
        if (must_wait_for_ride(way)) {
            idle_ticks_ = 0;
            ++ticks_waited_;
            return {};
        }
        // A jump needs a new press.
        if (state_.last_input.jump) return {};
        // A jump into a prop from close by would catch it under its top corner, and fling it.
        constexpr double ticks_to_rise_clear = 1.25;
        const std::optional<Contact> close = obstacle_ahead(compiled_, state_, way * ticks_to_rise_clear * tolerance());
        const bool is_at_prop = close && close->prop != no_prop;
        if (is_at_prop && way * player_.speed > creeping_speed) return {};
        runner_.fork();
        return {.move = is_at_prop ? go_nowhere : way, .jump = true};
    }

    Input input_in_air(double ahead) {
        was_grounded_ = false;
        const Player& tuning = runner_.tuning();
        const double speed = dot(player_.velocity, right_of(player_.body.up));
        const double braking_offset = speed * std::abs(speed) / (2 * std::max(tuning.air_acceleration, 1.0));
        const double left_after_stop = ahead - braking_offset;
        const double move =
            std::abs(left_after_stop) <= tolerance() / 2 ? go_nowhere : std::copysign(1, left_after_stop);
        if (!is_past_top(player_)) return {.move = move, .jump = state_.last_input.jump};

        const bool is_short_of_place = place_height() > 0 || !has_safe_ground(0);
        const bool jumps_again = !state_.last_input.jump && has_jump_left(player_, tuning) && is_short_of_place;
        return {.move = move, .jump = jumps_again};
    }

    /// How far the player would go if it let go of the stick now.
    double stopping_offset(const Contact& support) const {
        constexpr int longest_slide_ticks = 3 * ticks_per_second;
        const double grip = compiled_.surface_at(support).grip;
        PlayerState coasting = player_;
        double offset = 0;
        for (int tick = 0; tick < longest_slide_ticks && coasting.speed != 0; ++tick) {
            steer_on_ground(coasting, go_nowhere, grip, runner_.tuning());
            offset += coasting.speed * tick_seconds;
        }
        return offset;
    }

    bool must_jump(double ahead) const {
        constexpr double ticks_of_warning_of_danger = 5;  // To rise over spikes.
        const auto within = [&](double reach) { return std::clamp(ahead, -reach, reach); };
        const double next_steps = within(ticks_of_warning * tolerance());
        const std::optional<Contact> obstacle = obstacle_ahead(compiled_, state_, next_steps);
        if (obstacle) return obstacle->slider == fixed_ground || !is_opening(obstacle->slider);
        return !has_safe_ground(next_steps) || is_ledge_ahead(ahead) ||
               is_danger_ahead(compiled_, state_, within(ticks_of_warning_of_danger * tolerance()));
    }

    /// Whether it is at a gap that is too wide, and something that moves may yet bridge it.
    bool must_wait_for_ride(double way) const {
        constexpr int most_waiting_ticks = 20 * ticks_per_second;  // In all.
        constexpr double sure_share_of_flight = 0.85;
        const Player& tuning = runner_.tuning();
        const double flight = tuning.run_speed * 2 * ticks_to_top(tuning, player_) * tick_seconds;
        const bool is_at_wide_gap = !has_safe_ground(way * ticks_of_warning * tolerance()) &&
                                    !has_safe_ground(way * sure_share_of_flight * flight);
        const int round_ticks = std::max(ticks_in_a_round(compiled_, state_), ticks_for_platforms(compiled_, state_));
        return is_at_wide_gap && ticks_waited_ < std::min(2 * round_ticks, most_waiting_ticks);
    }

    bool is_opening(SliderIndex slider) const {
        return compiled_.sliders[slider].entity->is<Door>() && state_.dynamic.sliders_on[slider];
    }

    /// Whether there is ground under a point to the player's right, from which it could still get up to the place.
    bool has_safe_ground(double offset) const {
        constexpr double deepest_drop = 600;  // Px. A longer ray costs too much.
        const Vec2 up = player_.body.up;
        const double drop = std::min(std::max(-place_height(), 0.0) + sure_jump(), deepest_drop);
        const Vec2 from = player_.body.centre + right_of(up) * offset;
        const std::optional<Contact> ground =
            ground_along(compiled_, state_.dynamic, from, -up * (half_height() + drop));
        return ground && !compiled_.surface_at(*ground).deadly;
    }

    /// Whether the place is high up, and a jump now would come down on a ledge toward it.
    bool is_ledge_ahead(double ahead) const {
        if (place_height() < half_height()) return false;
        const Player& tuning = runner_.tuning();
        const Vec2 up = player_.body.up;
        const double rise_length = std::abs(player_.speed) * ticks_to_top(tuning, player_) * tick_seconds;
        const Vec2 low = player_.body.centre + right_of(up) * std::clamp(ahead, -rise_length, rise_length);
        const Vec2 high = low + up * std::max(sure_jump() - half_height(), 0.0);
        return ground_along(compiled_, state_.dynamic, high, low - high) &&
               !compiled_.is_in_terrain(state_.dynamic.frames, high);
    }

    const Trip& trip_;
    MoveRunner& runner_;
    const CompiledLevel& compiled_;
    const State& state_;
    const PlayerState& player_;
    Vec2 place_;
    double nearest_ = Box::endless;
    int idle_ticks_ = 0;  ///< Since it last got nearer.
    int setbacks_ = 0;
    int ticks_waited_ = 0;
    double long_way_ = go_nowhere;  ///< While it is going away from the place, round a planet.
    bool has_turned_round_ = false;
    bool was_grounded_ = true;
    int trails_until_ = -ticks_per_second;  ///< A tick of the move.
};

}  // namespace

bool Trip::play(MoveRunner& runner) const {
    const bool has_arrived = Traveller(*this, runner).go();
    runner.carry_at(0);
    return has_arrived;
}

}  // namespace apsis

#include "core/solver/moves/standard_moves.h"

#include "core/sim/actors/climbing.h"
#include "core/sim/surfaces/water.h"
#include "core/sim/tick.h"
#include "core/solver/moves/abilities.h"
#include "core/solver/moves/chained_moves.h"
#include "core/solver/moves/equipment_moves.h"
#include "core/solver/moves/ladder_moves.h"
#include "core/solver/moves/push_moves.h"
#include "core/solver/moves/swim_moves.h"
#include "core/solver/moves/waiting_moves.h"

namespace apsis {
namespace {

class StandardMoves {
public:
    StandardMoves(const CompiledLevel& compiled, const State& from, const TryMove& try_move)
        : compiled_(compiled),
          from_(from),
          player_(from.player),
          tuning_(compiled.player_in(from.dynamic)),
          rise_ticks_(ticks_to_top(tuning_, player_)),
          try_move_(try_move) {}

    void try_all() const {
        if (can_stay(player_)) {
            try_from_standing();
        } else if (!is_afloat(player_)) {
            try_from_air();
        }
        if (is_afloat(player_)) try_swimming(try_move_);
        if (player_.on_ladder() || could_take_ladder(compiled_, from_)) try_ladder_moves(tuning_, player_, try_move_);
        try_dashes(tuning_, player_, try_move_);
        if (!player_.is_held_up()) return;
        if (tuning_.grapple) try_grapple_moves(compiled_, from_, try_move_);
        try_gun_moves(compiled_, from_, try_move_);
    }

private:
    /// On the ground, or on a ladder.
    void try_from_standing() const {
        for (const double way : {go_right, go_left}) {
            if (player_.grounded()) try_walking(way);
            try_jumping(way);
        }
        try_move_(AirMove{.jump_ticks = AirMove::full_jump});
        try_waiting(compiled_, from_, try_move_);
        try_pushing(compiled_, from_, try_move_);
    }

    void try_from_air() const {
        constexpr int drifting_ticks = 20;  // Long enough for a pad or a new pull to carry the player clear of a wall.
        const int jump_ticks = from_.last_input.jump ? AirMove::full_jump : AirMove::no_jump;
        for (const double way : {go_nowhere, go_right, go_left}) {
            try_move_(AirMove{.jump_ticks = jump_ticks, .way = way});
            if (tuning_.fast_fall_speed) try_move_(AirMove{.jump_ticks = jump_ticks, .way = way, .fast_fall_tick = 0});
        }
        for (const double way : {go_right, go_left}) {
            try_move_(AirMove{.jump_ticks = jump_ticks, .first_turn = {drifting_ticks, way}});
        }
        // The coyote time after a ledge is tried from the ledge itself, but not that after a dash or a swim.
        if (has_air_moves(tuning_) || !compiled_.waters.empty()) try_jumps_in_air(tuning_, player_, try_move_);
    }

    /// In px/s, against the level.
    double walking_speed(double way) const {
        const Landmark* pool = pool_at(compiled_, from_.dynamic.frames, player_.body.centre);
        const double own = way * tuning_.run_speed * (pool ? water_of(*pool).pace : 1);
        return std::abs(own + compiled_.surface_at(*player_.support).conveyor);
    }

    void try_walking(double way) const {
        constexpr int strides_of_patience = 3;  // A step that has changed nothing by then is against a wall.
        constexpr int ticks_to_get_going =
            12;  // More patience, for a player who is slow to start or is pushing a prop.
        constexpr int ticks_to_get_going_on_ice = 2 * ticks_per_second;
        constexpr int strides_in_run = 6;         // Open ground is crossed in fewer states this way.
        constexpr int strides_in_timed_run = 20;  // Past a rotor that is as wide as a third of the screen.
        const bool is_on_ice = compiled_.surface_at(*player_.support).grip < 1;
        const int stride = stride_ticks(walking_speed(way));
        const int patience =
            strides_of_patience * stride + (is_on_ice ? ticks_to_get_going_on_ice : ticks_to_get_going);

        const auto step = [&](MoveRunner& runner) { runner.hold_until_changed({.move = way}, stride, patience); };
        const bool found_ledge = try_walk_and_its_ledge(way, step);
        if (found_ledge) return;

        const int run_ticks = strides_in_run * stride;
        try_move_([&](MoveRunner& runner) { runner.hold_until_changed({.move = way}, run_ticks, run_ticks); });
        if (ticks_in_a_round(compiled_, from_) > 0) try_move_(timed_run_move(0, way, strides_in_timed_run * stride));
        if (is_on_ice || tuning_.jump.run_bonus > 0) try_sprinting(way);
    }

    /// Runs until it is at full speed, which stride after stride may never be, since slower states count as the same.
    void try_sprinting(double way) const {
        constexpr int longest_sprint_ticks = 5 * ticks_per_second;
        try_walk_and_its_ledge(way, [&](MoveRunner& runner) {
            double speed_before = -Box::endless;
            for (int tick = 0; tick < longest_sprint_ticks; ++tick) {
                const double speed = way * runner.player().speed;
                if (runner.is_over() || !runner.player().grounded() || speed <= speed_before) return;
                speed_before = speed;
                runner.tick({.move = way});
            }
        });
    }

    /// Tries a walk, and if it goes off a ledge, the ways to leave that. Returns whether it did.
    bool try_walk_and_its_ledge(double way, const Move& walk) const {
        bool found_ledge = false;
        int ticks_walked = 0;
        try_move_([&](MoveRunner& runner) {
            walk(runner);
            found_ledge = !runner.player().grounded();
            ticks_walked = runner.ticks();
        });
        if (found_ledge) try_leaving_ledge(way, ticks_walked);
        return found_ledge;
    }

    /// The ways to go off a ledge that is `ticks_to_ledge` ahead.
    void try_leaving_ledge(double way, int ticks_to_ledge) const {
        // By then the player has fallen past a thin ledge, and can get under it.
        constexpr int ticks_to_clear_ledge = 14;
        const AirMove fall{.run_up_ticks = ticks_to_ledge, .run_up_way = way, .way = way};
        try_move_(fall);

        AirMove drop_close = fall;
        drop_close.way = -way;
        try_move_(drop_close);

        AirMove swing_under = fall;
        swing_under.first_turn = {ticks_to_clear_ledge, -way};
        try_move_(swing_under);

        // The longest jump starts at the last tick that still counts as on the ground.
        AirMove longest_jump = fall;
        longest_jump.run_up_ticks = ticks_to_ledge + ticks_in(tuning_.coyote_time) - 1;
        longest_jump.jump_ticks = AirMove::full_jump;
        try_move_(longest_jump);
        try_longest_flights(tuning_, longest_jump, rise_ticks_, try_move_);
    }

    void try_jumping(double way) const {
        const AirMove full{.run_up_way = way, .jump_ticks = AirMove::full_jump, .way = way};
        try_move_(full);

        AirMove hop = full;
        hop.jump_ticks = AirMove::tapped_jump;
        try_move_(hop);

        // Out from under an overhang, and back onto it before the top.
        AirMove out_and_back = full;
        out_and_back.first_turn = {rise_ticks_ * 2 / 3, -way};
        try_move_(out_and_back);

        // Straight up beside a ledge, and over onto it.
        const AirMove up_and_over{.jump_ticks = AirMove::full_jump, .first_turn = {rise_ticks_ / 3, way}};
        try_move_(up_and_over);

        try_highest_flight(tuning_, way, try_move_);
    }

    const CompiledLevel& compiled_;
    const State& from_;
    const PlayerState& player_;
    const Player& tuning_;
    int rise_ticks_;
    const TryMove& try_move_;
};

}  // namespace

void try_standard_moves(const CompiledLevel& compiled, const State& from, const TryMove& try_move) {
    StandardMoves(compiled, from, try_move).try_all();
}

}  // namespace apsis

#include "core/solver/moves/standard_moves.h"

#include <algorithm>

#include "core/sim/likeness.h"
#include "core/sim/tick.h"
#include "core/solver/moves/air_move.h"
#include "core/solver/moves/equipment_moves.h"

namespace apsis {
namespace {

/// Holds an input until the state is one that the search can tell from the first, or the player leaves the ground.
void hold_until_changed(MoveRunner& runner, const Input& input, int fewest_ticks, int most_ticks) {
    constexpr int ticks_between_looks = 2;  // Working out a likeness costs a good part of a tick.
    const std::uint64_t likeness_at_start = likeness_key(runner.compiled(), runner.state());
    while (runner.ticks() < most_ticks) {
        runner.tick(input);
        if (runner.is_over() || !runner.player().grounded()) return;
        const bool is_time_to_look = runner.ticks() >= fewest_ticks && runner.ticks() % ticks_between_looks == 0;
        if (is_time_to_look && likeness_key(runner.compiled(), runner.state()) != likeness_at_start) return;
    }
}

/// How long one stride takes at a run.
int stride_ticks(const Player& tuning) {
    constexpr double stride = 16;   // Px. A little more than the search needs to tell two places on the ground apart.
    constexpr int most_ticks = 30;  // For a player who can hardly run.
    const double seconds = stride / std::max(tuning.run_speed, 1.0);
    return std::clamp(ticks_in(seconds), 1, most_ticks);
}

/// The ways to go off a ledge that is `ticks_to_ledge` ahead.
void try_leaving_ledge(const Player& tuning, double way, int ticks_to_ledge, const TryMove& try_move) {
    constexpr int ticks_to_clear_ledge = 14;  // By then the player has fallen past a thin ledge, and can get under it.
    const AirMove fall{.run_up_ticks = ticks_to_ledge, .run_up_way = way, .way = way};
    try_move(fall);

    AirMove drop_close = fall;
    drop_close.way = -way;
    try_move(drop_close);

    AirMove swing_under = fall;
    swing_under.first_turn = {ticks_to_clear_ledge, -way};
    try_move(swing_under);

    // The longest jump starts at the last tick that still counts as on the ground.
    AirMove longest_jump = fall;
    longest_jump.run_up_ticks = ticks_to_ledge + ticks_in(tuning.coyote_time) - 1;
    longest_jump.jump_ticks = AirMove::full_jump;
    try_move(longest_jump);
}

void try_walking(const Player& tuning, double way, const TryMove& try_move) {
    constexpr int strides_of_patience = 3;  // A step that has changed nothing by then is against a wall.
    constexpr int ticks_to_get_going = 12;  // More patience, for a player who is slow to start or is pushing a prop.
    constexpr int strides_in_run = 6;       // Open ground is crossed in fewer states this way.
    const int stride = stride_ticks(tuning);

    bool found_ledge = false;
    int ticks_walked = 0;
    try_move([&](MoveRunner& runner) {
        hold_until_changed(runner, {.move = way}, stride, strides_of_patience * stride + ticks_to_get_going);
        found_ledge = !runner.player().grounded();
        ticks_walked = runner.ticks();
    });
    if (found_ledge) {
        try_leaving_ledge(tuning, way, ticks_walked, try_move);
        return;
    }
    const int run_ticks = strides_in_run * stride;
    try_move([&](MoveRunner& runner) { hold_until_changed(runner, {.move = way}, run_ticks, run_ticks); });
}

void try_jumping(double way, int rise_ticks, const TryMove& try_move) {
    const AirMove full{.run_up_way = way, .jump_ticks = AirMove::full_jump, .way = way};
    try_move(full);

    AirMove hop = full;
    hop.jump_ticks = AirMove::tapped_jump;
    try_move(hop);

    // Out from under an overhang, and back onto it before the top.
    AirMove out_and_back = full;
    out_and_back.first_turn = {rise_ticks * 2 / 3, -way};
    try_move(out_and_back);

    // Straight up beside a ledge, and over onto it.
    const AirMove up_and_over{.jump_ticks = AirMove::full_jump, .first_turn = {rise_ticks / 3, way}};
    try_move(up_and_over);
}

void wait_for_change(MoveRunner& runner) {
    constexpr int fewest_ticks = 8;                           // Shorter waits would only make more states.
    constexpr int usual_patience = ticks_per_second * 3 / 2;  // The next move can wait again.
    // A signal that is on its way along a delayed wire changes no likeness, so it must be sat out in one move.
    constexpr int patience_for_signal = 60 * ticks_per_second;
    const bool signal_is_coming = !runner.state().dynamic.pulses.empty();
    hold_until_changed(runner, {}, fewest_ticks, signal_is_coming ? patience_for_signal : usual_patience);
}

void try_steering_in_air(const State& from, const TryMove& try_move) {
    constexpr int drifting_ticks = 20;  // Long enough for a pad or a new pull to carry the player clear of a wall.
    const int jump_ticks = from.last_input.jump ? AirMove::full_jump : AirMove::no_jump;
    for (const double way : {go_nowhere, go_right, go_left}) {
        try_move(AirMove{.jump_ticks = jump_ticks, .way = way});
    }
    for (const double way : {go_right, go_left}) {
        try_move(AirMove{.jump_ticks = jump_ticks, .first_turn = {drifting_ticks, way}});
    }
}

}  // namespace

bool is_worth_waiting(const CompiledLevel& compiled, const DynamicState& dynamic) {
    if (!dynamic.pulses.empty()) return true;
    for (std::size_t i = 0; i < compiled.sliders.size(); ++i) {
        const bool is_running_platform = compiled.sliders[i].route.size() > 1 && dynamic.sliders_on[i];
        if (is_running_platform || dynamic.sliders[i].velocity != Vec2{}) return true;
    }
    for (const SwitchState& button : dynamic.switches) {
        if (button.pressed || button.ticks_left > 0) return true;
    }
    for (const EnemyState& enemy : dynamic.enemies) {
        if (!enemy.dead) return true;
    }
    return std::ranges::any_of(dynamic.props, &PropState::awake);
}

void try_standard_moves(const CompiledLevel& compiled, const State& from, const TryMove& try_move) {
    if (!from.player.grounded()) {
        try_steering_in_air(from, try_move);
        return;
    }
    const int rise_ticks = ticks_to_top(compiled, from.player);
    for (const double way : {go_right, go_left}) {
        try_walking(compiled.player, way, try_move);
        try_jumping(way, rise_ticks, try_move);
    }
    try_move(AirMove{.jump_ticks = AirMove::full_jump});
    if (is_worth_waiting(compiled, from.dynamic)) try_move(wait_for_change);
    if (compiled.player.grapple) try_grapple_moves(compiled, from, try_move);
    try_gun_moves(compiled, from, try_move);
}

}  // namespace apsis

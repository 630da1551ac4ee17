#include "core/solver/moves/waiting_moves.h"

#include <algorithm>

#include "core/sim/tick.h"
#include "core/solver/moves/air_move.h"
#include "core/solver/objectives.h"

namespace apsis {
namespace {

/// What changes no likeness until it is over must be sat out in one move.
constexpr int longest_wait_ticks = 60 * ticks_per_second;

/// Whether some ledge has yet to go, or to come back.
bool has_unsettled_ledge(const DynamicState& dynamic) {
    return std::ranges::any_of(dynamic.ledges, [](const LedgeState& ledge) {
        return ledge.phase != LedgeState::Phase::whole && ledge.ticks_left > 0;
    });
}

void wait_for_change(MoveRunner& runner) {
    constexpr int fewest_ticks = 8;                           // Shorter waits would only make more states.
    constexpr int usual_patience = ticks_per_second * 3 / 2;  // The next move can wait again.
    const bool signal_is_coming = !runner.state().dynamic.pulses.empty();
    runner.hold_until_changed({}, fewest_ticks, signal_is_coming ? longest_wait_ticks : usual_patience);
}

void drop_through_ledge(MoveRunner& runner) {
    runner.wait_until([&] { return runner.compiled().ledge_under(runner.player()) == no_ledge; }, longest_wait_ticks);
    runner.fork();
    AirMove{}(runner);
}

void wait_for_ledges(MoveRunner& runner) {
    runner.wait_until([&] { return !has_unsettled_ledge(runner.state().dynamic); }, longest_wait_ticks);
}

bool has_moving_part(const CompiledLevel& compiled, const DynamicState& dynamic) {
    if (!dynamic.pulses.empty()) return true;
    for (std::size_t i = 0; i < compiled.sliders.size(); ++i) {
        const bool is_running_platform = compiled.sliders[i].route.size() > 1 && dynamic.sliders_on[i];
        if (is_running_platform || dynamic.sliders[i].velocity != Vec2{}) return true;
    }
    for (std::size_t i = 0; i < compiled.switches.size(); ++i) {
        // A key stays pressed for good.
        const bool may_come_up = dynamic.switches[i].pressed && !is_key(compiled.switches[i]);
        if (may_come_up || dynamic.switches[i].ticks_left > 0) return true;
    }
    for (const EnemyState& enemy : dynamic.enemies) {
        if (!enemy.dead) return true;
    }
    return std::ranges::any_of(dynamic.props, &PropState::awake);
}

}  // namespace

bool is_worth_waiting(const CompiledLevel& compiled, const DynamicState& dynamic) {
    return has_moving_part(compiled, dynamic) || has_unsettled_ledge(dynamic);
}

void try_waiting(const CompiledLevel& compiled, const State& from, const TryMove& try_move) {
    if (has_moving_part(compiled, from.dynamic)) try_move(wait_for_change);
    if (compiled.ledge_under(from.player) != no_ledge) {
        try_move(drop_through_ledge);
    } else if (has_unsettled_ledge(from.dynamic)) {
        try_move(wait_for_ledges);
    }
}

int living_keys(const CompiledLevel& compiled, const DynamicState& dynamic) {
    const auto is_alive = [&](const Switch& key) { return key.enemy >= 0 && !dynamic.enemies[key.enemy].dead; };
    return static_cast<int>(std::ranges::count_if(compiled.switches, is_alive));
}

void wait_for_key_to_die(MoveRunner& runner) {
    const auto count = [&] { return living_keys(runner.compiled(), runner.state().dynamic); };
    const int at_start = count();
    runner.wait_until([&] { return count() < at_start; }, longest_wait_ticks);
    runner.tick({});  // Its wire hears of it a tick later.
}

}  // namespace apsis

#include "core/solver/leeway.h"
#include "core/analysis/recording.h"
#include "core/sim/step.h"

namespace apsis {
namespace {

struct Flown {
    State before;  ///< `Leeway::widest` ticks before the press, or as many as there are.
    std::vector<Input> run_up;
    std::vector<Input> flight;
    State landed;
};

/// Leaves only the jump's own press, since one that is made just before a landing belongs to the jump that follows it.
void keep_one_press(Flown& jump) {
    for (auto input = jump.run_up.rbegin(); input != jump.run_up.rend() && input->jump; ++input) input->jump = false;
    const auto released = std::ranges::find(jump.flight, false, &Input::jump);
    std::for_each(released, jump.flight.end(), [](Input& input) { input.jump = false; });
    jump.flight.front().jump = true;
}

bool walks_on_to(const CompiledLevel& compiled, const State& from, const State& wanted) {
    const std::optional<Contact>& theirs = wanted.player.support;
    const auto is_there = [&](const PlayerState& player) {
        const bool rides =
            theirs && (theirs->prop != no_prop ||
                       (theirs->slider != fixed_ground && compiled.sliders[theirs->slider].entity->is<Platform>()));
        if (rides) return player.support->slider == theirs->slider && player.support->prop == theirs->prop;
        return distance(player.body.centre, wanted.player.body.centre) <=
               compiled.player.radius + compiled.player.run_speed * tick_seconds;
    };
    for (const double way : {1, -1}) {
        State state = from;
        for (int tick = 0; tick < 4 * Leeway::widest && state.player.grounded() && state.deaths == 0; ++tick) {
            if (state.won || is_there(state.player)) return true;
            step(compiled, state, {.move = way, .aim = from.last_input.aim});
        }
    }
    return false;
}

bool gets_through(const CompiledLevel& compiled, const Flown& jump, int shift, bool needs_pickups) {
    std::vector<Input> inputs = jump.run_up;
    Input waiting = inputs.empty() ? Input{.move = jump.flight.front().move}
                                   : Input{.move = inputs.back().move, .aim = inputs.back().aim};
    if (std::ssize(inputs) + shift < 0) return true;  // The level has not begun.
    inputs.resize(static_cast<std::size_t>(std::ssize(inputs) + shift), waiting);
    State state = jump.before;
    for (const Input& input : inputs) step(compiled, state, input);
    // One who is early, and still in the air from the jump before, presses as soon as it lands.
    for (int tick = shift; tick < 0 && !state.player.grounded() && state.player.coyote_ticks == 0; ++tick)
        step(compiled, state, waiting);
    if (state.last_input.jump) step(compiled, state, waiting);
    waiting = {.move = jump.flight.back().move, .aim = jump.flight.back().aim};
    for (std::size_t tick = 0; tick < jump.flight.size() + 45 && state.deaths == 0 && !state.won; ++tick) {
        step(compiled, state, tick < jump.flight.size() ? jump.flight[tick] : waiting);
        if (state.player.grounded() && !jump.landed.won) break;
    }
    if (state.deaths > 0 || state.won) return state.deaths == 0;
    return (!needs_pickups || state.dynamic.pickups_left <= jump.landed.dynamic.pickups_left) &&
           walks_on_to(compiled, state, jump.landed);
}

}  // namespace

std::vector<Leeway> leeway_of(const CompiledLevel& compiled, const Replay& route,
                              const std::function<bool()>& should_stop) {
    constexpr std::size_t most_jumps = 300;
    const bool needs_pickups = std::ranges::any_of(compiled.landmarks, [](const Landmark& l) {
        return l.entity->is<Goal>() && l.entity->as<Goal>()->needs_pickups;
    });
    Recording run(compiled, std::nullopt);
    run.follow(compiled, route, route.ticks());
    const Trail trail = run.trail();
    const auto state_at = [&](int tick) {
        run.seek(compiled, tick);
        return run.state();
    };
    std::vector<Leeway> jumps;
    for (auto mark = trail.marks.begin(); mark != trail.marks.end() && jumps.size() < most_jumps; ++mark) {
        if (mark->type != EventType::jumped) continue;
        if (should_stop && should_stop()) break;
        const auto landing =
            std::find_if(mark, trail.marks.end(), [](const Trail::Mark& m) { return m.type == EventType::landed; });
        const int press = mark->tick - 1;
        const int start = std::max(press - Leeway::widest, 0);
        const int end = std::max(landing == trail.marks.end() ? trail.last_tick() : landing->tick, mark->tick);
        Flown flown{state_at(start), route.between(start, press), route.between(press, end), state_at(end)};
        keep_one_press(flown);
        Leeway& leeway = jumps.emplace_back(Leeway{press, mark->at});
        while (leeway.early < Leeway::widest && gets_through(compiled, flown, -leeway.early - 1, needs_pickups))
            ++leeway.early;
        while (leeway.late < Leeway::widest && gets_through(compiled, flown, leeway.late + 1, needs_pickups))
            ++leeway.late;
    }
    return jumps;
}

}  // namespace apsis

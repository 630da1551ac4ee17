#include "core/solver/tidy.h"

#include "core/solver/polishing.h"
#include "core/solver/retracing.h"

namespace apsis {
namespace {

Replay walked(const RouteWork& work, const Replay& route, int kept_ticks) {
    constexpr std::int64_t least_steps = 100'000;
    constexpr std::int64_t steps_for_each_tick = 40;  // Some five times what it takes where it is never stuck.
    Budget budget = work.budget.at_most(least_steps + steps_for_each_tick * route.ticks());
    return retraced({work.compiled, work.quest, budget}, route, kept_ticks);
}

}  // namespace

Replay tidied(const RouteWork& work, const Replay& route, int kept_ticks) {
    constexpr std::int64_t polishing_steps = 120'000;
    const Replay walk = walked(work, route, kept_ticks);
    Budget budget = work.budget.at_most(polishing_steps / cost_of_a_tick_in(work.compiled));
    return without_resyncs(work, polished({work.compiled, work.quest, budget}, walk, kept_ticks), kept_ticks);
}

Replay tidied(const CompiledLevel& compiled, const Replay& route, const std::function<bool()>& should_stop,
              const Quest& quest, int kept_ticks) {
    Budget budget = Budget::until(should_stop);
    return tidied({compiled, quest, budget}, route, kept_ticks);
}

Replay without_resyncs(const RouteWork& work, const Replay& route, int kept_ticks) {
    if (work.compiled.props.empty() || work.budget.must_hurry()) return route;
    RouteInputs inputs = inputs_of(route);
    State state = initial_state(work.compiled, route.start);
    while (state.tick < tick_count(inputs) && (state.tick < kept_ticks || !work.quest.is_over(state))) {
        Input& input = inputs[state.tick];
        if (state.tick >= kept_ticks) input.resync = false;
        step(work.compiled, state, input);
    }
    work.budget.spend(state.tick);
    if (!work.quest.is_met(state)) return route;
    inputs.resize(static_cast<std::size_t>(state.tick));
    return replay_of(inputs, route.start);
}

}  // namespace apsis

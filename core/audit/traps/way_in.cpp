#include "core/audit/traps/way_in.h"

#include <algorithm>

#include "core/analysis/run.h"
#include "core/sim/motion/carrying.h"
#include "core/solver/moves/abilities.h"
#include "core/solver/search/search.h"
#include "core/solver/tidy.h"

namespace apsis {
namespace {

/// To get near where the player is in a state, with the same checkpoint, and with the same to blame.
Quest quest_to_get_in(const Guide& guide, const DeadEnd& dead_end, const State& end) {
    constexpr double near_enough = 64;  // Px.
    const FrameIndex frame = carrier_of_player(guide.compiled, end);
    const TargetPlace place{end.dynamic.frames.unmoved(frame, end.player.body.centre), frame};
    const bool prop_is_to_blame = dead_end.cause == Trap::Cause::prop;
    const Outlook at_end(guide, end);
    // A prop that is stuck may be nudged into places from which it is not.
    const auto lies_as_at_end = [&dead_end, at_end](const Outlook& outlook) {
        const auto fact = std::ranges::find(at_end.facts, dead_end.culprit, &Fact::entity);
        return fact == at_end.facts.end() ? dead_end.covers(outlook) : outlook.has(fact->key);
    };
    const auto is_in = [=, &guide, &dead_end, &end](const State& state) {
        if (state.checkpoint != end.checkpoint || can_stay(state.player) != can_stay(end.player)) return false;
        if (distance(state.player.body.centre, place.now(state.dynamic.frames)) > near_enough) return false;
        const Outlook outlook(guide, state);
        return prop_is_to_blame ? lies_as_at_end(outlook) : dead_end.covers(outlook);
    };
    return {.may_die = end.deaths > 0, .ends_at = is_in, .place = place};
}

/// The way, and then a wait for the player and the props to come to rest, if they do so soon and nobody dies.
Replay with_rest(const CompiledLevel& compiled, const Replay& way) {
    constexpr int longest_wait = 5 * ticks_per_second;
    constexpr int ticks_to_see_it = ticks_per_second / 4;
    State state = run_replay(compiled, way).state;
    const int deaths = state.deaths;
    Replay rested = way;
    int still_ticks = 0;
    for (int tick = 0; tick < longest_wait && state.deaths == deaths && !state.won; ++tick) {
        if (still_ticks == ticks_to_see_it) return rested;
        const Input nothing{.aim = state.last_input.aim};
        step(compiled, state, nothing);
        rested.append(nothing);
        const auto is_moving = [](const PropState& prop) { return prop.awake && prop.still_ticks == 0; };
        const bool is_still = can_stay(state.player) && std::ranges::none_of(state.dynamic.props, is_moving);
        still_ticks = is_still ? still_ticks + 1 : 0;
    }
    return way;
}

}  // namespace

Replay plain_way_in(Guide& guide, const DeadEnd& dead_end, const Replay& way, const State& end, Budget& budget) {
    const Quest quest = quest_to_get_in(guide, dead_end, end);
    Search search(guide, initial_state(guide.compiled), quest);
    const std::optional<Replay> direct = search.run(budget, budget.steps_left());
    const Replay& shorter = direct && direct->ticks() < way.ticks() ? *direct : way;
    const auto must_hurry = [&] { return budget.must_hurry(); };
    return with_rest(guide.compiled, tidied(guide.compiled, shorter, must_hurry, quest));
}

}  // namespace apsis

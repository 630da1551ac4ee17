#pragma once

#include <algorithm>

#include "core/sim/step.h"
#include "core/solver/budget.h"
#include "core/solver/quest.h"
#include "core/solver/route_inputs.h"

namespace apsis {

/// What all the edits of one route share.
struct RouteWork {
    const CompiledLevel& compiled;
    const Quest& quest;
    Budget& budget;
};

/// About how many times as long as the usual one a tick of this level takes.
inline int cost_of_a_tick_in(const CompiledLevel& compiled) {
    constexpr int cost_with_props = 3;
    return compiled.props.empty() ? 1 : cost_with_props;
}

/// Plays inputs on a copy of a state, and records them so that a replay does just the same. Once the quest is met or
/// failed, or the player has died more often than it may, further ticks do nothing.
class Rehearsal {
public:
    Rehearsal(const RouteWork& work, const State& from)
        : work_(work), state_(from), most_deaths_(from.deaths), is_over_(work.quest.is_over(from)) {}

    void tick(Input input) {
        if (is_over_) return;
        // A copied state builds its props' physics anew.
        if (inputs_.empty() && !work_.compiled.props.empty()) input.resync = true;
        step(work_.compiled, state_, input);
        inputs_.push_back(input);
        work_.budget.spend(1);
        is_over_ = state_.deaths > most_deaths_ || work_.quest.is_over(state_);
    }
    void repeat(int ticks, const Input& input) {
        for (int i = 0; i < ticks && !is_over_; ++i) tick(input);
    }
    void steer(int ticks, double way) { repeat(ticks, steering_in(state_, way)); }
    /// Counted from the start of the level.
    void allow_deaths(int deaths) { most_deaths_ = std::max(most_deaths_, deaths); }

    const State& state() const { return state_; }
    const PlayerState& player() const { return state_.player; }
    const RouteInputs& inputs() const { return inputs_; }
    int ticks() const { return tick_count(inputs_); }
    bool is_over() const { return is_over_; }
    bool has_met_quest() const { return is_over_ && work_.quest.is_met(state_); }

private:
    const RouteWork& work_;
    State state_;
    RouteInputs inputs_;
    int most_deaths_;
    bool is_over_;
};

/// Plays a route just as it is, and only forward.
class RoutePlayer {
public:
    RoutePlayer(const RouteWork& work, const Replay& route)
        : work_(work), inputs_(inputs_of(route)), state_(initial_state(work.compiled, route.start)) {}

    const State& state_at(int tick) {
        work_.budget.spend(std::max(tick - state_.tick, 0));
        while (state_.tick < tick) step(work_.compiled, state_, inputs_[state_.tick]);
        return state_;
    }

private:
    const RouteWork& work_;
    RouteInputs inputs_;
    State state_;
};

}  // namespace apsis

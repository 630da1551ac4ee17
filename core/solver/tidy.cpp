#include "core/solver/tidy.h"

#include <algorithm>
#include <deque>

#include "core/analysis/recording.h"
#include "core/sim/motion/carrying.h"
#include "core/sim/step.h"
#include "core/solver/retiming.h"

// Tidying is hill climbing: make one small edit to the inputs, play them, and keep the edit if they still win.
namespace apsis {
namespace {

/// How untidy a route is, in ticks: its length, and for each action the wait that a person would rather have.
int untidiness(const RouteInputs& inputs) {
    constexpr int cost_of_a_turn = 8;
    constexpr int cost_of_a_grab_or_shot = 10;
    constexpr int cost_of_a_jump_or_dash = 14;
    int cost = tick_count(inputs);
    for (int tick = 1; tick < tick_count(inputs); ++tick) {
        const Input& before = inputs[tick - 1];
        const Input& input = inputs[tick];
        if (input.move != before.move) cost += cost_of_a_turn;
        if (input.climb != before.climb && !input.dash && !before.dash) cost += cost_of_a_turn;
        if (input.grab || input.fire) cost += cost_of_a_grab_or_shot;
        if (input.jump && !before.jump) cost += cost_of_a_jump_or_dash;
        if (input.dash && !before.dash) cost += cost_of_a_jump_or_dash;
    }
    return cost;
}

/// The first stretch with the jump button down, at or after a tick. It is empty if there is none.
TickRange next_press(const RouteInputs& inputs, int from) {
    int first = from;
    while (first < tick_count(inputs) && !inputs[first].jump) ++first;
    int last = first;
    while (last < tick_count(inputs) && inputs[last].jump) ++last;
    return {first, last};
}

void set_jump(RouteInputs& inputs, TickRange range, bool is_down) {
    for (int tick = range.first; tick < std::min(range.last, tick_count(inputs)); ++tick) inputs[tick].jump = is_down;
}

/// A route that wins, and the edits that can be tried on it. Each `try_` returns whether its edit was kept.
class RouteEditor {
public:
    RouteEditor(const CompiledLevel& compiled, const Quest& quest, const Replay& route)
        : compiled_(compiled),
          quest_(quest),
          inputs_(route.between(0, route.ticks())),
          live_(initial_state(compiled, route.start)),
          states_{live_} {}

    const RouteInputs& inputs() const { return inputs_; }

    bool has_budget() const {
        constexpr std::int64_t most_steps = 400'000;  // About what the search takes on an ordinary level.
        return steps_ < most_steps;
    }

    /// Tries to do without what the input starts doing at a tick. Returns the tick to look at next.
    int simplify_at(int tick) {
        const Input input = inputs_[tick];
        const bool starts_jump = input.jump && (tick == 0 || !inputs_[tick - 1].jump);
        if (starts_jump) {
            const bool dropped = try_dropping_jump(tick);
            if (dropped) return tick + 1;
        }
        if (input.dash) {
            const bool dropped = try_dropping_dash(tick);
            if (dropped) return tick + 1;
        }
        for (const StickAxis axis : {&Input::move, &Input::climb}) {
            // Every route starts by steering, or by standing still; few start by climbing.
            const bool starts_steering = tick == 0 ? axis == &Input::move : input.*axis != inputs_[tick - 1].*axis;
            if (!starts_steering) continue;
            const bool simplified = try_simpler_steering(same_steering_from(inputs_, tick, axis), axis);
            if (!simplified) continue;
            // Another stretch may have moved up to this tick, and has yet to be looked at.
            const Input& now_here = inputs_[std::min(tick, tick_count(inputs_) - 1)];
            return now_here.*axis != input.*axis ? tick : tick + 1;
        }
        return tick + 1;
    }

    /// If the player lands at the tick, tries to make all that it does on that ground one walk and one wait.
    void straighten_stay_at(int tick) {
        const bool lands = state_at(tick).player.grounded() && (tick == 0 || !state_at(tick - 1).player.grounded());
        if (!lands) return;
        for (const int end : ends_of_stay(tick)) {
            const bool kept = try_each(walks_and_waits(compiled_, inputs_, state_at(tick), state_at(end)), tick);
            if (kept) return;
        }
    }

    /// The search rebuilds the props' physics at the start of each move. Most routes win without that.
    bool try_dropping_resyncs(int first) {
        RouteInputs edited = inputs_;
        for (int tick = first; tick < tick_count(edited); ++tick) edited[tick].resync = false;
        return try_inputs(std::move(edited), first);
    }

private:
    /// Ticks just before the jumps that follow a landing, until the player stands on another frame; the latest first.
    std::vector<int> ends_of_stay(int landing) {
        constexpr int run_up_ticks = 4;  // They are kept, for the speed at take-off.
        constexpr std::size_t most_ends = 6;
        const FrameIndex frame = carrier_of_player(compiled_, state_at(landing));
        std::vector<int> ends;
        for (int tick = landing + 1; tick + run_up_ticks < tick_count(inputs_) && ends.size() < most_ends; ++tick) {
            const State& state = state_at(tick);
            if (!state.player.grounded()) continue;
            if (carrier_of_player(compiled_, state) != frame) break;
            const int press = tick + run_up_ticks;
            const bool is_last = press + 1 == tick_count(inputs_);
            if (is_last || (inputs_[press].jump && !inputs_[press - 1].jump)) ends.push_back(tick);
        }
        std::ranges::reverse(ends);
        return ends;
    }

    /// Keeps the first that wins and is tidier. One that is only as tidy could be undone again, without end.
    bool try_each(std::vector<RouteInputs> routes, int first_changed) {
        for (RouteInputs& route : routes) {
            if (untidiness(route) >= untidiness(inputs_)) continue;
            const bool kept = try_inputs(std::move(route), first_changed);
            if (kept) return true;
        }
        return false;
    }

    bool try_simpler_steering(TickRange stretch, StickAxis axis) {
        constexpr int shortest_wait_to_halve = 9;  // Ticks. Halving a shorter one gains too little to be worth a run.
        const double way = inputs_[stretch.first].*axis;
        const bool is_first = stretch.first == 0;
        const double way_before = is_first ? 0 : inputs_[stretch.first - 1].*axis;

        bool kept = false;
        if (!is_first && way == -way_before) {
            // A step back, and the step forward that makes up for it, go together.
            kept = try_cutting({stretch.first, stretch.last + stretch.length()});
        }
        if (!kept) kept = try_cutting(stretch);
        if (!kept && !is_first) kept = try_steering(stretch, axis, way_before);
        if (!kept && way == 0 && stretch.length() >= shortest_wait_to_halve) {
            kept = try_cutting({stretch.first, stretch.first + stretch.length() / 2});
        }
        if (!kept && axis == &Input::move && !compiled_.frame_tree.empty())
            kept = try_each(retimings_of(compiled_, inputs_, stretch), stretch.first);
        return kept;
    }

    bool try_cutting(TickRange range) {
        const bool takes_the_win = range.last >= tick_count(inputs_);
        if (takes_the_win) return false;
        RouteInputs edited = inputs_;
        edited.erase(edited.begin() + range.first, edited.begin() + range.last);
        return try_inputs(std::move(edited), range.first);
    }

    bool try_steering(TickRange range, StickAxis axis, double way) {
        RouteInputs edited = inputs_;
        for (int tick = range.first; tick < range.last; ++tick) edited[tick].*axis = way;
        return try_inputs(std::move(edited), range.first);
    }

    bool try_dropping_dash(int tick) {
        RouteInputs edited = inputs_;
        edited[tick].dash = false;
        edited[tick].climb = 0;
        return try_inputs(std::move(edited), tick);
    }

    bool try_dropping_jump(int tick) {
        const TickRange press = next_press(inputs_, tick);
        RouteInputs without = inputs_;
        set_jump(without, press, false);
        const bool wins_without = try_inputs(without, tick);
        if (wins_without) return true;

        // One jump may do for two, if it is made a little earlier or later. The smallest shifts are tried first.
        const TickRange next = next_press(without, press.last);
        if (next.length() == 0) return false;
        for (const int shift : {-3, 3, -6, 6, -10, 10, -15, 15}) {
            const int first = std::max(next.first + shift, 0);
            if (first < tick) continue;
            RouteInputs shifted = without;
            set_jump(shifted, next, false);
            set_jump(shifted, {first, first + next.length()}, true);
            const bool kept = try_inputs(std::move(shifted), tick);
            if (kept) return true;
        }
        return false;
    }

    /// Keeps the edited inputs if they meet the quest, and are no less tidy. They differ from `first_changed` on.
    bool try_inputs(RouteInputs edited, int first_changed) {
        constexpr int catching_up_ticks = 20;  // An edit may leave the player a little short of the goal.
        constexpr int cost_with_props = 3;     // A tick takes about so many times as long with them.
        const Input last = edited.empty() ? Input{} : edited.back();
        const Input carrying_on{.move = last.move, .climb = last.climb};
        edited.insert(edited.end(), catching_up_ticks, carrying_on);

        const int start = tick_to_resume_from(edited, first_changed);
        State state = state_at(start);
        while (state.tick < tick_count(edited) && !quest_.is_over(state)) {
            step(compiled_, state, edited[state.tick]);
        }
        const int ticks_played = state.tick - start + 1;
        steps_ += compiled_.props.empty() ? ticks_played : cost_with_props * ticks_played;
        if (!quest_.is_met(state)) return false;

        edited.resize(static_cast<std::size_t>(state.tick));
        if (untidiness(edited) > untidiness(inputs_)) return false;
        inputs_ = std::move(edited);
        forget_states_after(start);
        return true;
    }

    /// With props, going on from a copy of a state is exact only at a tick that rebuilds their physics anyway.
    int tick_to_resume_from(const RouteInputs& edited, int first_changed) const {
        if (compiled_.props.empty()) return first_changed;
        for (int tick = first_changed; tick > 0; --tick) {
            if (edited[tick].resync && inputs_[tick].resync) return tick;
        }
        return 0;
    }

    const State& state_at(int tick) {
        while (live_.tick < tick) {
            step(compiled_, live_, inputs_[live_.tick]);
            states_.push_back(live_);
        }
        return states_[tick];
    }

    void forget_states_after(int tick) {
        if (live_.tick <= tick) return;
        states_.resize(static_cast<std::size_t>(tick) + 1);
        live_ = states_.back();
    }

    const CompiledLevel& compiled_;
    const Quest& quest_;
    RouteInputs inputs_;
    State live_;                ///< The route's run, as far as it has been needed, with its props' physics.
    std::deque<State> states_;  ///< A copy of each of its ticks.
    std::int64_t steps_ = 0;
};

}  // namespace

Replay tidied(const CompiledLevel& compiled, const Replay& route, const std::function<bool()>& should_stop,
              const Quest& quest, int kept_ticks) {
    // Tidying keeps a state for every tick, so a long route through a large level is left as it is.
    constexpr std::uint64_t most_bytes = std::uint64_t{128} << 20U;
    const std::uint64_t bytes_of_a_tick = bytes_of(initial_state(compiled));
    if (bytes_of_a_tick * route.ticks() > most_bytes) return route;

    RouteEditor editor(compiled, quest, route);
    const auto goes_on_at = [&](int tick) {
        return tick < tick_count(editor.inputs()) && editor.has_budget() && !should_stop();
    };
    bool last_pass_helped = true;
    while (last_pass_helped) {
        const int untidiness_before = untidiness(editor.inputs());
        if (!compiled.frame_tree.empty()) {
            for (int tick = kept_ticks; goes_on_at(tick); ++tick) editor.straighten_stay_at(tick);
        }
        int tick = kept_ticks;
        while (goes_on_at(tick)) tick = editor.simplify_at(tick);
        last_pass_helped = untidiness(editor.inputs()) < untidiness_before;
    }
    editor.try_dropping_resyncs(kept_ticks);

    Replay tidy{.start = route.start};
    for (const Input& input : editor.inputs()) tidy.append(input);
    return tidy;
}

}  // namespace apsis

#include "core/solver/polishing.h"

#include <algorithm>
#include <deque>

#include "core/analysis/recording.h"
#include "core/solver/retiming.h"
#include "core/solver/route_map.h"

namespace apsis {
namespace {

/// How untidy a route is, in ticks: its length, and for each action the wait that a person would rather have.
int untidiness(const RouteInputs& inputs) {
    constexpr int cost_of_a_turn = 8;
    constexpr int cost_of_a_grab_or_shot = 10;
    constexpr int cost_of_a_jump_or_dash = 120;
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
    RouteEditor(const RouteWork& work, const Replay& route)
        : compiled_(work.compiled),
          quest_(work.quest),
          budget_(work.budget),
          inputs_(inputs_of(route)),
          live_(initial_state(compiled_, route.start)),
          states_{live_} {}

    const RouteInputs& inputs() const { return inputs_; }

    bool changes_input_at(int tick) const {
        return tick == 0 || inputs_[tick] != inputs_[tick - 1] || inputs_[tick].dash;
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

private:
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
        constexpr int ticks_between_looks = 15;
        constexpr int longest_detour = 90;  // Ticks. A run that is off course for longer seldom comes back.
        const int ticks_cut = tick_count(inputs_) - tick_count(edited);
        const Input last = edited.empty() ? Input{} : edited.back();
        const Input carrying_on{.move = last.move, .climb = last.climb};
        edited.insert(edited.end(), catching_up_ticks, carrying_on);

        const int start = tick_to_resume_from(edited, first_changed);
        State state = state_at(start);
        int last_on_course = first_changed;
        while (state.tick < tick_count(edited) && !quest_.is_over(state)) {
            step(compiled_, state, edited[state.tick]);
            if (state.tick % ticks_between_looks != 0 || state.tick < first_changed) continue;
            if (is_on_course(state, ticks_cut)) last_on_course = state.tick;
            if (state.tick - last_on_course > longest_detour) break;
        }
        budget_.spend(state.tick - start + 1);
        if (!quest_.is_met(state)) return false;

        edited.resize(static_cast<std::size_t>(state.tick));
        if (untidiness(edited) > untidiness(inputs_)) return false;
        inputs_ = std::move(edited);
        forget_states_after(start);
        return true;
    }

    /// Whether an edited run is near to where the route is at the same input.
    bool is_on_course(const State& state, int ticks_cut) {
        constexpr double near_enough = 48;  // Px.
        const State& of_route = state_at(std::min(state.tick + ticks_cut, tick_count(inputs_)));
        return distance(foothold_of(compiled_, of_route).now(state), state.player.body.centre) <= near_enough;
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
            budget_.spend(1);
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
    Budget& budget_;
    RouteInputs inputs_;
    State live_;                ///< The route's run, as far as it has been needed, with its props' physics.
    std::deque<State> states_;  ///< A copy of each of its ticks.
};

}  // namespace

Replay polished(const RouteWork& work, const Replay& route, int kept_ticks) {
    // It keeps a state for every tick, so a long route through a large level is left as it is.
    constexpr std::uint64_t most_bytes = std::uint64_t{128} << 20U;
    const std::uint64_t bytes_of_a_tick = bytes_of(initial_state(work.compiled));
    if (bytes_of_a_tick * route.ticks() > std::min<std::uint64_t>(most_bytes, work.budget.memory())) return route;

    RouteEditor editor(work, route);
    bool last_pass_helped = true;
    while (last_pass_helped) {
        const int untidiness_before = untidiness(editor.inputs());
        int tick = kept_ticks;
        while (tick < tick_count(editor.inputs())) {
            if (editor.changes_input_at(tick) && work.budget.is_spent()) break;
            tick = editor.simplify_at(tick);
        }
        last_pass_helped = untidiness(editor.inputs()) < untidiness_before;
    }
    return replay_of(editor.inputs(), route.start);
}

}  // namespace apsis

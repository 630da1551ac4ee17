#include "core/audit/difficulty/flights.h"

#include <algorithm>

#include "core/audit/difficulty/difficulty.h"
#include "core/audit/difficulty/moments.h"
#include "core/audit/difficulty/widest_window.h"
#include "core/solver/moves/air_move.h"

namespace apsis {
namespace {

RouteInputs walk_in(const State& state, int ticks, double way) {
    RouteInputs inputs(static_cast<std::size_t>(ticks), steering_in(state, way));
    return inputs;
}

/// The place of the last jump or dash among some inputs.
int last_press_in(const RouteInputs& inputs) {
    int tick = tick_count(inputs) - 1;
    while (tick > 0 && !inputs[tick].dash && !(inputs[tick].jump && !inputs[tick - 1].jump)) --tick;
    return tick;
}

/// With what starts at a tick made so many ticks later, or earlier. What led up to it is drawn out, or cut short.
RouteInputs with_press_shifted(RouteInputs inputs, int press, int shift) {
    if (shift < 0) {
        inputs.erase(inputs.begin() + std::max(press + shift, 0), inputs.begin() + press);
        return inputs;
    }
    Input carrying_on = without_buttons(inputs[std::max(press - 1, 0)]);
    carrying_on.jump = press > 0 && inputs[press - 1].jump;
    inputs.insert(inputs.begin() + press, static_cast<std::size_t>(shift), carrying_on);
    return inputs;
}

/// Finds the most forgiving way to do what one leg of a route does. The join is the walk to that leg, and has no way if
/// there is none.
class FlightChooser {
public:
    FlightChooser(const RouteWork& work, const RouteMap& map, const State& from, const Join& join)
        : work_(work), map_(map), from_(from), join_(join), leg_(map.leg(join.waypoint)) {}

    /// `lead_in` goes from the state to the leg. A leg at the edge of its window may fail from a px further on.
    std::optional<RouteInputs> choose(const RouteInputs& lead_in) && {
        const RouteInputs inputs = joined(lead_in, {leg_.begin(), leg_.end()});
        for (const int shift : {0, -1, 1, -3, 3}) {
            if (!best_) try_centred(with_press_shifted(inputs, tick_count(lead_in), shift));
        }
        // A leg that does more than fly cannot be made up anew.
        const bool does_errand = map_[join_.waypoint + 1].errands != map_[join_.waypoint].errands;
        if (!is_good_enough() && !does_errand && join_.way != 0) try_other_flights();
        if (!best_) return std::nullopt;
        return std::move(best_->inputs);
    }

private:
    struct Flight {
        RouteInputs inputs;  ///< From the state that it chooses in, to the landing.
        std::vector<Leeway> presses;

        int window() const { return tightest_window(presses); }
    };

    bool is_good_enough() const {
        return (best_ && best_->window() >= Difficulty::easy_window) || work_.budget.is_spent();
    }

    RouteInputs walk(int ticks, double way) const { return walk_in(from_, ticks, way); }

    /// Plays inputs until the player has landed after their last press. It may steer for the leg's landing from then
    /// on. Returns what was played, if that is a way back onto the route.
    std::optional<RouteInputs> landed(const State& from, const RouteInputs& inputs, bool steers) const {
        constexpr int longest_extra_fall = 90;  // Ticks, as is the next.
        constexpr int longest_walk = 4 * Leeway::widest;
        const int landing = join_.waypoint + 1;
        const int last_press = last_press_in(inputs);
        Rehearsal run(work_, from);
        for (int tick = 0; tick < tick_count(inputs) + longest_extra_fall && !run.is_over(); ++tick) {
            Input input = inputs[std::min(tick, tick_count(inputs) - 1)];
            if (tick >= tick_count(inputs)) input = without_buttons(input);
            if (steers && tick > last_press) {
                const Player& tuning = work_.compiled.player_in(run.state().dynamic);
                input.move = stick_toward(run.player(), tuning, map_[landing].footing.now(run.state()));
            }
            run.tick(input);
            if (tick > last_press && run.player().grounded() && !run.player().dash.active()) break;
        }
        if (run.has_met_quest()) return run.inputs();
        if (run.is_over() || !run.player().grounded()) return std::nullopt;
        const Joinable onward{landing, map_.last(), join_.waypoint};
        if (!can_join(work_, map_, run.state(), onward, longest_walk)) return std::nullopt;
        return run.inputs();
    }

    std::optional<RouteInputs> landed(const State& from, const RouteInputs& inputs) const {
        std::optional<RouteInputs> played = landed(from, inputs, false);
        return played ? played : landed(from, inputs, true);
    }

    std::optional<Flight> measured(const RouteInputs& inputs) const {
        std::optional<RouteInputs> played = landed(from_, inputs);
        if (!played) return std::nullopt;
        const RouteLeeway leeway = leeway_of(work_.compiled, from_, *played, work_.budget);
        if (!leeway.is_whole) return std::nullopt;
        return Flight{std::move(*played), in_order_of_ticks({leeway.jumps, leeway.dashes})};
    }

    /// Moves each press in turn to the middle of its window, and keeps the flight if it is the best so far.
    void try_centred(const RouteInputs& inputs) {
        constexpr std::size_t most_presses = 12;  // Each shift measures them all again.
        std::optional<Flight> first = measured(inputs);
        if (!first) return;
        Flight flight = std::move(*first);
        for (std::size_t i = 0; i < std::min(flight.presses.size(), most_presses); ++i) centre(flight, i);

        // One more press must be worth making.
        constexpr int least_gain_of_a_press = 3;
        const bool has_more = best_ && flight.presses.size() > best_->presses.size();
        if (!best_ || flight.window() >= best_->window() + (has_more ? least_gain_of_a_press : 1))
            best_ = std::move(flight);
    }

    void centre(Flight& flight, std::size_t index) const {
        constexpr int most_shifts = 2;  // A window is measured only so far each way, so the first may fall short.
        for (int shifts = 0; shifts < most_shifts && index < flight.presses.size(); ++shifts) {
            const Leeway press = flight.presses[index];
            const int shift = (press.late - press.early) / 2;
            if (std::abs(shift) <= 1 && press.window() >= Difficulty::easy_window) return;
            if (shift == 0) return;
            std::optional<Flight> moved = measured(with_press_shifted(flight.inputs, press.tick - from_.tick, shift));
            if (!moved || is_kinder(flight.presses, moved->presses)) return;
            flight = std::move(*moved);
        }
    }

    void try_other_flights() {
        constexpr double nearly_straight_up = 64;  // Px.
        Rehearsal run(work_, from_);
        run.steer(join_.ticks, join_.way);
        const Capsule& body = run.player().body;
        const double aside = dot(map_[join_.waypoint + 1].footing.now(run.state()) - body.centre, right_of(body.up));
        const double toward = aside < 0 ? -1 : 1;
        try_flights_along(toward, run.state());
        if (std::abs(aside) < nearly_straight_up) try_flights_along(-toward, run.state());
    }

    /// Runs one way past the route's take-off, and tries each sort of jump at each point of that run.
    void try_flights_along(double way, const State& at_take_off) {
        const RouteInputs approach = way_to_run_up(way, at_take_off);
        Rehearsal ready(work_, from_);
        for (const Input& input : approach) ready.tick(input);
        for (const RouteInputs& jump : sorts_of_jump(way, at_take_off)) {
            if (is_good_enough()) return;
            const WidestWindow window = window_of(ready.state(), way, jump);
            const int to_beat = best_ ? best_->window() - 2 * ticks_between_take_offs : 0;
            if (window.width() > std::max(to_beat, 0))
                try_centred(joined(joined(approach, walk(window.middle(), way)), jump));
        }
    }

    /// It stops short of the take-off, or goes there and backs off as far as the ground allows.
    RouteInputs way_to_run_up(double way, const State& at_take_off) const {
        constexpr int ticks_from_edge = 3;
        if (join_.way == way && join_.ticks >= longest_run_up) return walk(join_.ticks - longest_run_up, way);
        Rehearsal back(work_, at_take_off);
        while (back.ticks() < longest_run_up && !back.is_over() && back.player().grounded()) back.steer(1, -way);
        const int ticks_back = std::max(back.ticks() - ticks_from_edge, 0);
        if (join_.way == way && join_.ticks >= ticks_back) return {};
        return joined(walk(join_.ticks, join_.way), walk(ticks_back, -way));
    }

    WidestWindow window_of(const State& ready, double way, const RouteInputs& jump) const {
        WidestWindow window;
        Rehearsal run(work_, ready);
        run.steer(1, way);
        while (run.ticks() <= 2 * longest_run_up && !run.is_over() && run.player().has_footing()) {
            window.note(run.ticks(), landed(run.state(), jump).has_value());
            if (window.width() > 2 * Leeway::widest) break;
            run.steer(ticks_between_take_offs, way);
        }
        return window;
    }

    /// Each from its first press: a full jump, shorter ones, and a full one that an air jump or a dash draws out.
    std::vector<RouteInputs> sorts_of_jump(double way, const State& state) const {
        const Player& tuning = work_.compiled.player_in(state.dynamic);
        const int rise = ticks_to_top(tuning, state.player);
        const auto jump = [&](int held_ticks, int ticks) {
            RouteInputs inputs = walk(ticks, way);
            for (int tick = 0; tick < held_ticks; ++tick) inputs[tick].jump = true;
            return inputs;
        };
        const RouteInputs full = jump(2 * rise, 2 * rise);
        std::vector<RouteInputs> jumps{full, jump(rise / 2, 2 * rise), jump(1, 2 * rise)};
        RouteInputs dash = walk(rise, way);
        dash.front().dash = true;
        const RouteInputs to_top = jump(rise, rise + rise / 3);
        if (tuning.air_jumps > 0) jumps.push_back(joined(to_top, full));
        if (tuning.has_dash()) jumps.push_back(joined(to_top, dash));
        if (tuning.air_jumps > 0 && tuning.has_dash()) jumps.push_back(joined(joined(to_top, to_top), dash));
        return jumps;
    }

    static constexpr int longest_run_up = 36;  // Ticks: most of a usual jump's length.
    static constexpr int ticks_between_take_offs = 3;

    const RouteWork& work_;
    const RouteMap& map_;
    const State& from_;
    const Join& join_;
    std::span<const Input> leg_;
    std::optional<Flight> best_;
};

}  // namespace

Replay with_wider_flights(const RouteWork& work, const Replay& route, int kept_ticks) {
    const auto other_leg = [&](const RouteMap& map, const State& from, const Join& join) -> std::optional<RouteInputs> {
        if (map[join.waypoint].presses == 0) return std::nullopt;
        return FlightChooser(work, map, from, join).choose(walk_in(from, join.ticks, join.way));
    };
    return retraced(work, route, kept_ticks, {.keeps_waits = true, .other_leg = other_leg});
}

std::optional<MendedRoute> with_wider_flight(const RouteWork& work, const Replay& route, const Leeway& press) {
    constexpr int ticks_of_lead_in = 60;
    if (press.type == Leeway::Type::run) return std::nullopt;
    const RouteMap map(work, route, 0);
    const int leg = map.last_up_to(press.tick);
    int first = leg;
    while (first > 0 && !map[first - 1].flies && map[leg].tick - map[first].tick < ticks_of_lead_in) --first;
    RouteInputs lead_in;
    for (int index = first; index < leg; ++index)
        lead_in.insert(lead_in.end(), map.leg(index).begin(), map.leg(index).end());

    const State from = RoutePlayer(work, route).state_at(map[first].tick);
    const Joins walks = joins_from(work, map, from, {leg, leg, first}, 2 * ticks_of_lead_in);
    const Join join = walks.all.empty() ? Join{.waypoint = leg} : walks.all.front();
    const std::optional<RouteInputs> flight = FlightChooser(work, map, from, join).choose(lead_in);
    if (!flight) return std::nullopt;
    Rehearsal run(work, from);
    for (const Input& input : *flight) run.tick(input);
    return mended_by(run, work, route, map, leg + 1);
}

}  // namespace apsis

#include "core/solver/retracing.h"

#include <algorithm>
#include <array>
#include <deque>

namespace apsis {
namespace {

/// In ticks. A longer walk is made of several.
constexpr int longest_join_ticks = 300;

/// One way to go on from a state.
struct WayOn {
    std::vector<HeldInput> inputs;
    int waypoint = 0;
    bool plays_leg = true;  ///< The waypoint's leg comes after the inputs. If not, they lead past it.
};

/// Lists the ways to go on from a state, the best first.
class WaysOn {
public:
    WaysOn(const RouteWork& work, const RouteMap& map, const RetracingStyle& style, const State& from,
           Joinable joinable)
        : work_(work), map_(map), style_(style), from_(from), joinable_(joinable) {}

    /// A faithful way skips nothing that it need not, and keeps as near to the route's places and times as it can.
    std::vector<WayOn> list(bool is_faithful) && {
        constexpr std::size_t most_joins = 3;
        const Joins joins = joins_from(work_, map_, from_, joinable_, longest_join_ticks);
        if (joins.finish) return {{replay_of(*joins.finish).inputs, map_.last() - 1, false}};

        std::vector<Join> best;
        for (const Join& join : joins.all) {
            if (join.is_in_order && best.size() < most_joins && !is_faithful) best.push_back(join);
        }
        if (!best.empty()) add_instead_of_leg(best.front());
        for (const Join& join : best) add_with_leg(join);

        const bool starts_in_air = !from_.player.grounded() && joinable_.first < map_.last();
        if (starts_in_air && from_.tick == map_[joinable_.first].tick) ways_.push_back({{}, joinable_.first});
        if (joins.all.empty()) return std::move(ways_);

        const Join& nearest = *std::ranges::min_element(joins.all, {}, &Join::waypoint);
        if (is_faithful) add_exact(nearest);
        if (best.empty() || best.back().waypoint != nearest.waypoint) add_with_leg(nearest);
        add_later_rounds(best.empty() ? nearest : best.front());
        return std::move(ways_);
    }

private:
    Input steering(double way) const { return steering_in(from_, way); }

    /// How long to wait, to come to the waypoint at the route's own tick.
    int wait_to_be_on_time(const Join& join) const { return map_[join.waypoint].tick - from_.tick - join.ticks; }

    void add_instead_of_leg(const Join& join) {
        constexpr int run_up_ticks = 60;  // A long walk stops so far short, which leaves room to choose a take-off.
        const int walk_ticks = join.ticks - run_up_ticks;
        if (walk_ticks > run_up_ticks) {
            // The walk has passed the waypoints before this one.
            ways_.push_back({{{walk_ticks, steering(join.way)}}, join.waypoint - 1, false});
            return;
        }
        const auto add = [&](const std::optional<RouteInputs>& inputs) {
            if (inputs && !inputs->empty()) ways_.push_back({replay_of(*inputs).inputs, join.waypoint, false});
        };
        if (style_.other_leg) add(style_.other_leg(map_, from_, join));
        if (style_.keeps_waits && map_[join.waypoint].waits) {
            // A wait makes up for any time that has been gained or lost.
            const int wait = map_[join.waypoint + 1].tick - from_.tick - join.ticks;
            if (wait > 0)
                ways_.push_back({{{join.ticks, steering(join.way)}, {wait, steering(0)}}, join.waypoint, false});
        }
        const int presses = map_[join.waypoint].presses;
        if (style_.keeps_waits || presses == 0) return;
        const Joinable past_leg{join.waypoint + 1, map_.last(), joinable_.done};
        for (const double way : {1, -1}) {
            if (!map_[join.waypoint].climbs) break;
            for (const double sense : {1, -1}) add(climbed(work_, map_, from_, past_leg, way, sense));
        }
        if (presses == 1) return;
        for (const double way : {1, -1}) add(hurdled(work_, map_, from_, past_leg, way, presses - 1));
    }

    void add_with_leg(const Join& join) {
        add_walk(join, 0, 0);
        if (keeps_time(work_.compiled)) {
            const int on_time = wait_to_be_on_time(join);
            const int as_long = map_[join.waypoint].tick - map_[joinable_.first].tick - join.ticks;
            add_waits(join, as_long);
            if (on_time != as_long) add_waits(join, on_time);
        }
        if (!map_[join.waypoint].flies) return;
        for (const int shift : {-1, 1, -2, 2, -4, 4, -8}) add_walk(join, 0, shift);
        add_exact(join);
    }

    void add_walk(const Join& join, int wait, int shift) {
        if (join.ticks + shift < 0) return;
        ways_.push_back({{{wait, steering(0)}, {join.ticks + shift, steering(join.way)}}, join.waypoint});
    }

    /// The wait comes before the walk; or after it, but for a few steps that give the speed at take-off.
    void add_waits(const Join& join, int wait) {
        constexpr int last_steps = 4;
        if (wait <= 0) return;
        add_walk(join, wait, 0);
        const int run_up = map_[join.waypoint].speed == 0 ? 0 : last_steps;
        if (join.ticks <= run_up) return;
        const Input walking = steering(join.way);
        ways_.push_back({{{join.ticks - run_up, walking}, {wait, steering(0)}, {run_up, walking}}, join.waypoint});
    }

    /// With one step that is shorter than the rest, for a leg that works only from its very place.
    void add_exact(const Join& join) {
        constexpr double exact_enough = 1e-6;  // Of a step.
        const double stride = work_.compiled.player_in(from_.dynamic).run_speed * tick_seconds;
        if (stride <= 0) return;
        const double steps = std::max(join.ticks + join.short_by / stride, 0.0);
        const int whole = static_cast<int>(steps + exact_enough);
        const int part = steps - whole > exact_enough ? 1 : 0;
        const int wait = keeps_time(work_.compiled) ? wait_to_be_on_time(join) + join.ticks - whole - part : 0;
        ways_.push_back({{{std::max(wait, 0), steering(0)},
                          {part, steering(join.way * (steps - whole))},
                          {whole, steering(join.way)}},
                         join.waypoint});
    }

    /// One who is late for a mover waits for it to come round again.
    void add_later_rounds(const Join& join) {
        constexpr int longest_retraced_round = 10 * ticks_per_second;
        constexpr int ticks_between_tries = 10;
        if (!has_moving_parts(work_.compiled) || wait_to_be_on_time(join) >= 0) return;
        for (int wait = ticks_between_tries; wait <= longest_retraced_round; wait += ticks_between_tries)
            add_walk(join, wait, 0);
    }

    const RouteWork& work_;
    const RouteMap& map_;
    const RetracingStyle& style_;
    const State& from_;
    Joinable joinable_;
    std::vector<WayOn> ways_;
};

/// A search, depth first, through the ways on.
class Retracer {
public:
    Retracer(const RouteWork& work, const RouteMap& map, const RetracingStyle& style)
        : work_(work), map_(map), style_(style) {}

    /// Where it is stuck, it goes back further each time, and keeps more faithfully to the route from there.
    std::optional<RouteInputs> run(const State& from, int first) {
        furthest_ = first;
        stops_.push_back({.state = from, .next = first, .done = first});
        int times_stuck = 0;
        while (!work_.budget.is_spent()) {
            const int furthest_before = furthest_;
            if (std::optional<RouteInputs> inputs = go_on()) return inputs;
            if (furthest_ > furthest_before) times_stuck = 0;
            if (times_stuck == std::ssize(waypoints_to_go_back)) break;
            const int faithful_from = furthest_ - waypoints_to_go_back.at(static_cast<std::size_t>(times_stuck));
            ++times_stuck;
            faithful_to_ = furthest_;
            while (stops_.size() > 1 && stops_.back().next > faithful_from) stops_.pop_back();
            stops_.back().ways.reset();
            stops_.back().tried = 0;
        }
        return std::nullopt;
    }

    /// The last waypoint that it has had before it.
    int furthest() const { return furthest_; }

private:
    static constexpr std::array<int, 3> waypoints_to_go_back{4, 16, 64};

    /// A state on the way, from which there are several ways on.
    struct Stop {
        State state;
        RouteInputs inputs;  ///< From the stop before.
        int next = 0;        ///< The first waypoint that it may join.
        int done = 0;        ///< As for Joinable.
        std::optional<std::vector<WayOn>> ways;
        std::size_t tried = 0;
    };

    /// Until it has met the quest, or is stuck.
    std::optional<RouteInputs> go_on() {
        constexpr std::int64_t patience = 12'000;  // Steps, without getting further: some hundred legs.
        std::int64_t spent_at_progress = work_.budget.spent();
        while (work_.budget.spent() - spent_at_progress < patience && !work_.budget.is_spent()) {
            Stop& stop = stops_.back();
            if (!stop.ways) {
                const std::int64_t spent_before = work_.budget.spent();
                stop.ways = ways_from(stop);
                // The first look round may be a long one, and is no sign of being stuck.
                if (stop.next == furthest_ && !has_looked_) spent_at_progress += work_.budget.spent() - spent_before;
                has_looked_ = true;
            }
            if (stop.tried == stop.ways->size()) {
                if (stops_.size() == 1) break;
                stops_.pop_back();
                continue;
            }
            const WayOn& way = (*stop.ways)[stop.tried];
            ++stop.tried;
            Rehearsal run(work_, stop.state);
            for (const HeldInput& held : way.inputs) run.repeat(held.ticks, held.input);
            if (way.plays_leg) play_leg(run, map_, way.waypoint);
            if (run.has_met_quest()) return joined(inputs_so_far(), run.inputs());
            if (run.is_over()) continue;

            const int next = way.waypoint + 1;
            add_stop({.state = run.state(), .inputs = run.inputs(), .next = next, .done = std::max(way.waypoint, 0)});
            if (next <= furthest_) continue;
            furthest_ = next;
            has_looked_ = false;
            spent_at_progress = work_.budget.spent();
        }
        return std::nullopt;
    }

    std::vector<WayOn> ways_from(const Stop& stop) const {
        Joinable joinable{stop.next, map_.last(), stop.done};
        if (style_.keeps_waits) {
            joinable.last = stop.next;
            while (joinable.last < map_.last() && !map_[joinable.last].waits) ++joinable.last;
        }
        return WaysOn(work_, map_, style_, stop.state, joinable).list(stop.next <= faithful_to_);
    }

    void add_stop(Stop stop) {
        constexpr std::size_t most_stops = 96;  // It never goes back further, so older states need not be kept.
        stops_.push_back(std::move(stop));
        if (stops_.size() <= most_stops) return;
        settled_ = joined(std::move(settled_), stops_.front().inputs);
        stops_.pop_front();
    }

    RouteInputs inputs_so_far() const {
        RouteInputs inputs = settled_;
        for (const Stop& stop : stops_) inputs = joined(std::move(inputs), stop.inputs);
        return inputs;
    }

    const RouteWork& work_;
    const RouteMap& map_;
    const RetracingStyle& style_;
    RouteInputs settled_;  ///< Those before the first stop's.
    std::deque<Stop> stops_;
    int furthest_ = 0;
    bool has_looked_ = false;  ///< Whether it has listed any ways since it last got further.
    int faithful_to_ = -1;
};

}  // namespace

Replay retraced(const RouteWork& work, const Replay& route, int kept_ticks, const RetracingStyle& style) {
    if (kept_ticks >= route.ticks()) return route;
    const RouteMap map(work, route, kept_ticks);
    RoutePlayer player(work, route);
    // What cannot be retraced stays as it is, with all that is before it.
    for (int first = 0; first < map.last() && !work.budget.is_spent();) {
        const State& state = player.state_at(map[first].tick);
        Retracer retracer(work, map, style);
        const std::optional<RouteInputs> rest = retracer.run(state, first);
        if (rest) return replay_of(joined(route.between(0, state.tick), *rest), route.start);
        first = std::max(retracer.furthest(), first + 1);
    }
    return route;
}

std::optional<RouteInputs> rest_of_route(const RouteWork& work, const RouteMap& map, const State& from, int first,
                                         const RetracingStyle& style) {
    if (work.quest.is_met(from)) return RouteInputs{};
    return Retracer(work, map, style).run(from, first);
}

}  // namespace apsis

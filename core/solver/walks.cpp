#include "core/solver/walks.h"

#include <algorithm>
#include <map>

namespace apsis {
namespace {

constexpr int longest_walk_ticks = 600;

/// One walk, and the waypoints that it passes.
struct Walk {
    std::map<int, Join> joins;
    std::optional<RouteInputs> finish;
    int ticks_to_obstacle = 0;  ///< Until it last got further on the ground.
    int ticks_to_ledge = 0;     ///< Until it first left the ground, or got no further.
    Vec2 obstacle;

    bool joins_in_order() const {
        return finish || std::ranges::any_of(joins, [](const auto& entry) { return entry.second.is_in_order; });
    }
};

enum class Until { stopped, joined };

void note_joins(const CompiledLevel& compiled, const RouteMap& map, const Rehearsal& run, Joinable joinable, double way,
                std::map<int, Join>& joins) {
    constexpr double least_gain = 0.5;  // Px. Less is only the wobble of one who stands at a wall.
    const State& state = run.state();
    for (const int index : map.near(foothold_of(compiled, state), joinable.first)) {
        if (index > joinable.last || !map.has_gains_of(state, index)) continue;
        const double short_by =
            way * dot(map[index].footing.now(state) - state.player.body.centre, right_of(state.player.body.up));
        const auto known = joins.find(index);
        if (known != joins.end() && std::abs(short_by) > std::abs(known->second.short_by) - least_gain) continue;
        const bool is_in_order = map[index].errands == map[joinable.done].errands || map.has_setting_of(state, index);
        joins[index] = {index, way, run.ticks(), short_by, is_in_order};
    }
}

Walk walk_from(const RouteWork& work, const RouteMap& map, const State& from, Joinable joinable, double way,
               int most_ticks, Until until) {
    constexpr int patience_at_wall = 12;  // Ticks. One who has not gone a px in so many is blocked.
    Walk walk{.obstacle = from.player.body.centre};
    Rehearsal run(work, from);
    Vec2 last_place = foothold_of(work.compiled, from).place;
    int last_moved = 0;
    bool has_fallen = false;
    while (!run.is_over() && run.ticks() <= most_ticks && run.ticks() - last_moved <= patience_at_wall) {
        const Vec2 place = foothold_of(work.compiled, run.state()).place;
        if (distance(place, last_place) > 1) {
            last_place = place;
            last_moved = run.ticks();
        }
        if (run.player().grounded()) {
            note_joins(work.compiled, map, run, joinable, way, walk.joins);
            if (until == Until::joined && walk.joins_in_order()) break;
            walk.ticks_to_obstacle = last_moved;
            walk.obstacle = run.player().body.centre;
            if (!has_fallen) walk.ticks_to_ledge = last_moved;
        } else {
            has_fallen = true;
        }
        run.steer(1, way);
    }
    if (run.has_met_quest()) walk.finish = run.inputs();
    return walk;
}

/// Walks for some ticks, and makes a full jump. It is nothing unless that lands past the obstacle, or meets the quest.
std::optional<Rehearsal> jump_past(const RouteWork& work, const State& from, double way, int run_up, Vec2 obstacle) {
    constexpr int longest_jump_ticks = 150;
    constexpr double least_gain = 4;  // Px.
    Rehearsal run(work, from);
    run.steer(run_up, way);
    Input jump = steering_in(from, way);
    jump.jump = true;
    run.tick(jump);
    for (int tick = 0; tick < longest_jump_ticks && !run.is_over() && !run.player().grounded(); ++tick) run.tick(jump);
    const Capsule& body = run.player().body;
    const bool is_past = way * dot(body.centre - obstacle, right_of(body.up)) > least_gain;
    if (run.has_met_quest() || (!run.is_over() && run.player().grounded() && is_past)) return run;
    return std::nullopt;
}

}  // namespace

bool can_join(const RouteWork& work, const RouteMap& map, const State& from, Joinable joinable, int most_ticks) {
    const double onward = from.player.speed < 0 ? -1 : 1;
    const auto joins = [&](double way) {
        return walk_from(work, map, from, joinable, way, most_ticks, Until::joined).joins_in_order();
    };
    return joins(onward) || joins(-onward);
}

Joins joins_from(const RouteWork& work, const RouteMap& map, const State& from, Joinable joinable, int most_ticks) {
    Joins joins;
    for (const double way : {1, -1}) {
        Walk walk = walk_from(work, map, from, joinable, way, most_ticks, Until::stopped);
        if (walk.finish && (!joins.finish || walk.finish->size() < joins.finish->size()))
            joins.finish = std::move(walk.finish);
        for (const auto& [index, join] : walk.joins) joins.all.push_back(join);
    }
    // Of two ways to one waypoint, that is better which comes to it as the route does.
    std::ranges::stable_sort(joins.all, {}, [&](const Join& join) {
        const double speed = join.ticks == 0 ? from.player.speed : join.way;
        return std::tuple(-join.waypoint, speed * map[join.waypoint].speed < 0, join.ticks);
    });
    const auto is_same = [](const Join& a, const Join& b) {
        return a.waypoint == b.waypoint && a.ticks + b.ticks == 0;
    };
    joins.all.erase(std::unique(joins.all.begin(), joins.all.end(), is_same), joins.all.end());
    return joins;
}

std::optional<RouteInputs> hurdled(const RouteWork& work, const RouteMap& map, const State& from, Joinable joinable,
                                   double way, int most_jumps) {
    const Walk walk = walk_from(work, map, from, joinable, way, longest_walk_ticks, Until::joined);
    if (walk.joins_in_order()) return RouteInputs{};
    if (most_jumps == 0) return std::nullopt;

    // A wall is jumped from some way off, and a gap from its edge.
    const int wall = walk.ticks_to_obstacle;
    for (const int run_up : {wall - 16, wall - 8, wall - 1, walk.ticks_to_ledge}) {
        const std::optional<Rehearsal> run = jump_past(work, from, way, std::max(run_up, 1), walk.obstacle);
        if (!run) continue;
        if (run->has_met_quest()) return run->inputs();
        const std::optional<RouteInputs> rest = hurdled(work, map, run->state(), joinable, way, most_jumps - 1);
        if (!rest) break;
        return joined(run->inputs(), *rest);
    }
    return std::nullopt;
}

std::optional<RouteInputs> climbed(const RouteWork& work, const RouteMap& map, const State& from, Joinable joinable,
                                   double way, double sense) {
    constexpr int longest_climb_ticks = 20 * ticks_per_second;
    Rehearsal run(work, from);
    const auto go_on = [&](Input input, int most_ticks, const auto& has_ended) {
        for (int tick = 0; tick < most_ticks && !run.is_over() && !has_ended(); ++tick) run.tick(input);
    };
    Input input = steering_in(from, way);
    input.climb = sense;
    go_on(input, longest_walk_ticks, [&] { return run.player().on_ladder(); });
    if (!run.player().on_ladder()) return std::nullopt;
    input.move = 0;
    go_on(input, longest_climb_ticks, [&] {
        const Capsule& body = run.player().body;
        const double above_waypoint = dot(body.centre - map[joinable.first].footing.now(run.state()), body.up);
        return !run.player().on_ladder() || sense * above_waypoint > 0;
    });
    if (run.has_met_quest()) return run.inputs();
    if (run.is_over() || !can_join(work, map, run.state(), joinable, longest_walk_ticks)) return std::nullopt;
    return run.inputs();
}

void play_leg(Rehearsal& run, const RouteMap& map, int waypoint) {
    constexpr int longest_extra_fall = 45;  // Ticks.
    const std::span<const Input> leg = map.leg(waypoint);
    const Waypoint& end = map[waypoint + 1];
    run.allow_deaths(end.deaths);
    if (leg.front().jump && run.state().last_input.jump) run.steer(1, run.state().last_input.move);
    for (const Input& input : leg) run.tick(input);

    const bool ends_route = waypoint + 1 == map.last();
    for (int tick = 0; tick < longest_extra_fall && !run.is_over(); ++tick) {
        if (run.player().grounded() && !run.player().dash.active() && !ends_route) break;
        run.tick(without_buttons(leg.back()));
    }
}

bool gets_along(const RouteWork& work, const RouteMap& map, Rehearsal& run, int first, int end) {
    constexpr int longest_walk = 30;  // Ticks.
    for (int index = first; index < end && !run.is_over(); ++index) play_leg(run, map, index);
    if (run.is_over()) return run.has_met_quest();
    const Foothold footing = foothold_of(work.compiled, run.state());
    // What it has boarded is somewhere else by now, so any part of that will do.
    const bool has_boarded = !map[first].footing.shares_carrier(footing) && map[end].footing.shares_carrier(footing);
    if (run.player().grounded() && (has_boarded || !map.near(footing, end).empty())) return true;
    const Joins joins = joins_from(work, map, run.state(), {end, map.last(), end}, longest_walk);
    return joins.finish || !joins.all.empty();
}

}  // namespace apsis

#include "core/analysis/arc.h"

#include "core/sim/actors/spawning.h"
#include "core/sim/step.h"

namespace apsis {
namespace {

/// An arc that has not come down by then is taken never to.
constexpr int longest_arc_ticks = 10 * ticks_per_second;

/// How a tick has ended an arc, if it took the player away. `before` is the player as the tick began.
std::optional<Arc::End> sudden_end(const std::vector<Event>& events, const PlayerState& before) {
    for (const Event& event : events) {
        if (event.type == EventType::teleported) return Arc::End::teleports;
        if (event.type != EventType::died) continue;
        if (event.entity) return Arc::End::dies;
        // A death with no cause is from leaving the level's bounds.
        const bool was_falling = before.source != no_source && dot(before.velocity, before.body.up) < 0;
        return was_falling ? Arc::End::falls : Arc::End::escapes;
    }
    return std::nullopt;
}

/// What to call an arc that is still in the air at its last tick, `away` px from its start. It is a judgement, since
/// the simulation could tell only by going on for ever.
Arc::End unfinished_end(const GravityField& gravity, const PlayerState& player, double away) {
    constexpr double long_fall = 2000;       // Px: more than any jump spans.
    constexpr double straight_share = 0.75;  // One who has come this share of its speed's worth has hardly turned.
    constexpr double small_orbit = 1000;     // Px. So near to its start, it is held however slowly it now goes.
    if (player.source == no_source) return Arc::End::escapes;

    const Entity* source = gravity.entity_of(player.source);
    const bool is_pulled_by_well = source && pull_of(*source);
    if (!is_pulled_by_well && away > long_fall) return Arc::End::falls;

    const double straight_flight = length(player.velocity) * longest_arc_ticks * tick_seconds;
    const bool is_held = away < straight_share * straight_flight + small_orbit;
    return is_held ? Arc::End::orbits : Arc::End::escapes;
}

}  // namespace

Input Takeoff::input(int tick) const {
    const bool is_first = tick == 0;
    const bool stands_still = kind == JumpKind::standing && is_first;
    const bool holds_jump = kind != JumpKind::tapped || is_first;
    return {.move = stands_still ? 0 : direction, .jump = holds_jump};
}

ArcTracer::ArcTracer(const Level& level) : compiled_(level), state_(initial_state(compiled_)) {
    state_.at_checkpoint.reset();  // Nothing moves, so a death need not copy it all back.
    start_ = state_.dynamic;
}

std::optional<Vec2> ArcTracer::standing_place(Vec2 near, double reach) const {
    const Gait& gait = compiled_.gait;
    const Surroundings around = compiled_.surroundings(start_, near, reach);
    std::optional<Vec2> best;
    double best_distance = reach;
    for (const Edge& edge : around.edges()) {
        const Vec2 on_line = edge.line.nearest(near);
        const Vec2 normal = edge.radius > 0 ? normalized(near - on_line, edge.outward()) : edge.outward();
        const double to_surface = distance(on_line + normal * edge.radius, near);
        if (to_surface >= best_distance) continue;

        const Vec2 foot = on_line + normal * (edge.radius + gait.radius + skin);
        const Vec2 up = normalized(-compiled_.gravity.at(foot, start_.sources_off).source_pull);
        if (!gait.stands_on(normal, up)) continue;

        // That is only a candidate. The simulation says whether a player who is put there stands, and where.
        const Vec2 centre = foot + up * gait.half_axis;
        const PlayerState player = spawned_player(compiled_, start_, {centre});
        const bool was_pushed_away = distance(player.body.centre, centre) > gait.radius;
        if (!player.grounded() || was_pushed_away) continue;
        best = player.body.centre;
        best_distance = to_surface;
    }
    return best;
}

void ArcTracer::step_player(const Input& input) {
    state_.won = false;  // An arc goes on through a goal.
    step_player_alone(compiled_, state_, input);
}

Arc ArcTracer::flight(const Takeoff& takeoff) {
    state_.player = spawned_player(compiled_, start_, {takeoff.at});
    state_.last_input = {};
    if (takeoff.kind != JumpKind::standing) state_.player.speed = takeoff.direction * compiled_.player.run_speed;

    const PlayerState& player = state_.player;
    const SourceIndex first_source = player.source;
    Arc arc{.path = {player.body.centre}, .up_at_top = player.body.up, .last = player};
    double height = 0;
    for (int tick = 0; tick < longest_arc_ticks; ++tick) {
        step_player(takeoff.input(tick));
        const std::optional<Arc::End> end = sudden_end(state_.events, arc.last);
        if (end) {
            arc.end = *end;
            return arc;
        }

        // Up turns on the way round a planet, so the height is added up tick by tick.
        const Vec2 mean_up = normalized(player.body.up + arc.last.body.up);
        height += dot(player.body.centre - arc.path.back(), mean_up);
        arc.path.push_back(player.body.centre);
        arc.last = player;
        if (height > arc.height && player.source == first_source) {
            arc.height = height;
            arc.top = arc.path.size() - 1;
            arc.up_at_top = player.body.up;
        }
        if (player.grounded()) return arc;
    }
    arc.end = unfinished_end(compiled_.gravity, player, distance(arc.path.back(), takeoff.at));
    return arc;
}

std::optional<double> ArcTracer::walk_from(const PlayerState& player, double direction,
                                           const std::function<bool(double)>& should_stop) {
    constexpr double least_step = 0.2;  // Px. A player who moves less in a tick is against a wall.
    state_.player = player;
    state_.player.speed = direction * compiled_.player.run_speed;
    state_.player.slide_ticks = 0;
    state_.player.buffer_ticks = 0;

    double walked = 0;
    while (!should_stop(walked)) {
        const Vec2 from = state_.player.body.centre;
        const int deaths_before = state_.deaths;
        step_player({.move = direction});
        if (!state_.player.grounded() || state_.deaths > deaths_before) return walked;
        const double step_length = distance(from, state_.player.body.centre);
        if (step_length < least_step) break;
        walked += step_length;
    }
    return std::nullopt;
}

Arc ArcTracer::trace(const Takeoff& takeoff) {
    Arc arc = flight(takeoff);
    if (arc.end != Arc::End::lands) return arc;
    arc.margin = Arc::wide_margin;
    const auto is_far_enough = [&](double walked) { return walked >= arc.margin; };
    for (const double direction : {-1, 1}) {
        const std::optional<double> to_danger = walk_from(arc.last, direction, is_far_enough);
        if (to_danger) arc.margin = std::min(arc.margin, *to_danger);
    }
    return arc;
}

bool ArcTracer::walks_to(const PlayerState& landed, Vec2 point) {
    // The foot's centre is a radius above the ground, and may stop a radius and one step short.
    const double near_enough = 2 * compiled_.gait.radius + compiled_.player.run_speed * tick_seconds;
    // The way over hills, or round a small planet, is longer than the straight line.
    constexpr double detour_ratio = 2;
    constexpr double detour_px = 64;
    const double longest_walk = detour_ratio * distance(landed.body.centre, point) + detour_px;

    const auto is_there = [&] { return distance(state_.player.body.foot(), point) <= near_enough; };
    for (const double direction : {-1, 1}) {
        const std::optional<double> to_danger =
            walk_from(landed, direction, [&](double walked) { return is_there() || walked > longest_walk; });
        if (!to_danger && is_there()) return true;
    }
    return false;
}

}  // namespace apsis

#include "core/analysis/arc.h"

#include <utility>
#include "core/sim/actors/spawning.h"
#include "core/sim/actors/walls.h"
#include "core/sim/step.h"
#include "core/sim/surfaces/ladders.h"
#include "core/sim/surfaces/water.h"

namespace apsis {
namespace {

constexpr int longest_arc_ticks = Arc::longest_seconds * ticks_per_second;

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

/// Adds a tick to an arc. Its top is looked for only under the gravity that it took off in.
void extend(Arc& arc, const State& state, SourceIndex first_source, const Player& tuning) {
    const PlayerState& player = state.player;
    const auto is_wall_jump = [](const Event& event) { return event.type == EventType::wall_jumped; };
    if (std::ranges::any_of(state.events, is_wall_jump)) arc.wall_jumps.push_back(arc.path.size() - 1);
    arc.meets_wall = arc.meets_wall || may_jump_from_wall(player, tuning);

    // Up turns on the way round a planet, so the way is added up tick by tick.
    const Vec2 mean_up = normalized(player.body.up + arc.last.body.up);
    const Vec2 move = player.body.centre - arc.path.back();
    arc.travel += {dot(move, right_of(mean_up)), dot(move, mean_up)};
    arc.path.push_back(player.body.centre);
    arc.last = player;
    if (arc.travel.y > arc.height && player.source == first_source) {
        arc.height = arc.travel.y;
        arc.top = arc.path.size() - 1;
        arc.up_at_top = player.body.up;
    }
}

std::optional<Vec2> first_ladder_on(const Points& path, const CompiledLevel& compiled) {
    const auto is_at_ladder = [&](Vec2 point) { return ladder_at(compiled, {}, point) != nullptr; };
    const auto clear_of_start = std::ranges::find_if_not(path, is_at_ladder);
    const auto found = std::find_if(clear_of_start, path.end(), is_at_ladder);
    return found == path.end() ? std::nullopt : std::optional(*found);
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

ArcTracer::ArcTracer(const Level& part, const Box& bounds) : ArcTracer(part) {
    compiled_.bounds = bounds;
}

void ArcTracer::feel_around(Vec2 centre, double reach) {
    // Px. It covers the move in which the player dies, and the way that a buried crate is moved as the level starts.
    constexpr double slack = 192;
    const double body = 2 * compiled_.gait_in(state_.dynamic).reach();
    felt_.add(Box::around(centre, reach + body + compiled_.player_in(state_.dynamic).corner_correction + slack));
}

Box ArcTracer::take_felt_area() {
    return std::exchange(felt_, {});
}

PlayerState ArcTracer::placed_player(Vec2 centre) {
    feel_around(centre);
    return spawned_player(compiled_, start_, {centre});
}

std::optional<Vec2> ArcTracer::standing_place(Vec2 near, double reach) {
    feel_around(near, reach);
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
        const Vec2 up = normalized(-compiled_.gravity_at(start_, foot).source_pull);
        if (!gait.stands_on(normal, up)) continue;

        // That is only a candidate. The simulation says whether a player who is put there stands, and where.
        const Vec2 centre = foot + up * gait.half_axis;
        const PlayerState player = placed_player(centre);
        const bool was_pushed_away = distance(player.body.centre, centre) > gait.radius;
        if (!player.grounded() || was_pushed_away || compiled_.surface_at(*player.support).deadly) continue;
        best = player.body.centre;
        best_distance = to_surface;
    }
    return best;
}

void ArcTracer::step_player(const Input& input) {
    state_.won = false;  // An arc goes on through a goal.
    step_player_alone(compiled_, state_, input);
    if (!sudden_end(state_.events, state_.player)) feel_around(state_.player.body.centre);
}

void ArcTracer::start(const Takeoff& takeoff) {
    const bool has_taken_pickups = state_.dynamic.pickups_left != start_.pickups_left;
    if (has_taken_pickups) state_.dynamic = start_;
    state_.last_input = {};
    PlayerState& player = state_.player;
    player = placed_player(takeoff.at);
    player.swimming = pool_at(compiled_, start_.frames, player.body.centre) != nullptr;
    const double pace = takeoff.kind == JumpKind::standing ? 0 : takeoff.chain.pace;
    player.speed = takeoff.direction * pace * compiled_.player.run_speed;
}

std::optional<RunOff> ArcTracer::run_off(Vec2 at, double direction, double reach) {
    constexpr int most_ticks = 2 * ticks_per_second;  // A runner who has not left by then is against a wall.
    start({at, direction});
    const PlayerState& player = state_.player;
    RunOff run;
    for (int tick = 1; tick <= most_ticks; ++tick) {
        const PlayerState before = player;
        step_player({.move = direction});
        if (sudden_end(state_.events, before)) return std::nullopt;
        if (!player.has_footing()) return run;
        run.with_footing = tick;
        if (!player.grounded()) continue;
        run.on_ground = tick;
        if (distance(player.body.centre, at) > reach) return std::nullopt;
    }
    return std::nullopt;
}

Arc ArcTracer::flight(const Takeoff& takeoff) {
    start(takeoff);
    const PlayerState& player = state_.player;
    const SourceIndex first_source = player.source;
    ChainPilot pilot(takeoff.chain, takeoff.direction);
    Arc arc{.path = {player.body.centre}, .up_at_top = player.body.up, .last = player};
    for (int tick = 0; tick < longest_arc_ticks; ++tick) {
        const Player& tuning = compiled_.player_in(state_.dynamic);
        const Input input = is_chained(takeoff.kind) ? pilot.next(player, tuning) : takeoff.input(tick);
        // A chain may start with a run or a dash along the ground, which is no landing.
        const bool has_left_ground = !player.grounded() || input.jump;
        step_player(input);
        std::optional<Arc::End> end = sudden_end(state_.events, arc.last);
        if (!end) {
            const bool enters_water = player.swimming && !arc.last.swimming;
            extend(arc, state_, first_source, compiled_.player_in(state_.dynamic));
            if (pilot.is_spent() && arc.travel.y < -takeoff.chain.deepest) end = Arc::End::falls;
            if (enters_water) end = Arc::End::swims;
            if (has_left_ground && player.grounded()) end = Arc::End::lands;
        }
        if (!end) continue;
        arc.end = *end;
        return arc;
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

std::optional<PlayerState> ArcTracer::braked(const PlayerState& landed) {
    constexpr int most_ticks = 3 * ticks_per_second;  // On ice with no grip it never stops.
    const double way = std::copysign(1, landed.speed);
    const int deaths_before = state_.deaths;
    state_.player = landed;
    state_.player.buffer_ticks = 0;
    for (int tick = 0; tick < most_ticks; ++tick) {
        const PlayerState before = state_.player;
        step_player({.move = -way});
        const bool has_died = state_.deaths > deaths_before;
        if (!has_died && state_.player.speed * way <= 0) return before;
        if (has_died || !state_.player.grounded()) return std::nullopt;
    }
    return state_.player;
}

void ArcTracer::measure_margin(Arc& arc) {
    const std::optional<PlayerState> at_rest = braked(arc.last);
    arc.slides_off = !at_rest;
    if (!at_rest) return;
    arc.margin = Arc::wide_margin;
    const auto is_far_enough = [&](double walked) { return walked >= arc.margin; };
    for (const double direction : {-1, 1}) {
        const bool is_onward = direction * arc.last.speed > 0;
        const std::optional<double> to_danger = walk_from(is_onward ? *at_rest : arc.last, direction, is_far_enough);
        if (to_danger) arc.margin = std::min(arc.margin, *to_danger);
    }
}

Arc ArcTracer::trace(const Takeoff& takeoff) {
    Arc arc = flight(takeoff);
    arc.ladder = first_ladder_on(arc.path, compiled_);
    if (arc.end != Arc::End::lands) return arc;
    arc.lands_on_crumbling = compiled_.ledge_under(arc.last) != no_ledge;
    measure_margin(arc);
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

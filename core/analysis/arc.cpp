#include "core/analysis/arc.h"

#include <utility>
#include "core/analysis/vantage.h"
#include "core/sim/actors/spawning.h"
#include "core/sim/actors/walls.h"
#include "core/sim/motion/idle_world.h"
#include "core/sim/step.h"
#include "core/sim/surfaces/ladders.h"
#include "core/sim/surfaces/water.h"

namespace apsis {
namespace {

constexpr int longest_arc_ticks = Arc::longest_seconds * ticks_per_second;

/// Whether the touch of it kills. Whatever else has killed the player has crushed it.
bool kills_by_touch(const Entity& killer) {
    const Surface* surface = surface_of(killer);
    return killer.is<Hazard>() || killer.is<Tiles>() || (surface && surface->deadly);
}

/// How a tick has ended an arc, if it took the player away. `before` is the player as the tick began.
std::optional<Arc::End> sudden_end(const std::vector<Event>& events, const PlayerState& before) {
    for (const Event& event : events) {
        if (event.type == EventType::teleported) return Arc::End::teleports;
        if (event.type != EventType::died) continue;
        if (event.entity) return kills_by_touch(*event.entity) ? Arc::End::dies : Arc::End::crushed;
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

    // Up turns on the way round a planet, so the way is added up tick by tick. Being carried is no part of it.
    Capsule before = arc.last.body;
    if (player.carrier != no_frame) {
        const Shift carried = state.dynamic.frames.carry(player.carrier, 0, 1);
        before = {carried.moved(before.centre), carried.turned(before.up)};
    }
    const Vec2 mean_up = normalized(player.body.up + before.up);
    const Vec2 move = player.body.centre - before.centre;
    arc.travel += {dot(move, right_of(mean_up)), dot(move, mean_up)};
    arc.path.push_back(player.body.centre);
    arc.last = player;
    if (arc.travel.y > arc.height && player.source == first_source) {
        arc.height = arc.travel.y;
        arc.top = arc.path.size() - 1;
        arc.up_at_top = player.body.up;
    }
}

/// Finds the first ladder on a path that the path did not start at.
class LadderWatch {
public:
    /// Call it for each place of the path.
    void look(Arc& arc, const CompiledLevel& compiled, const Frames& frames) {
        if (arc.ladder) return;
        const bool is_at_ladder = ladder_at(compiled, frames, arc.path.back()) != nullptr;
        if (is_at_ladder && has_been_clear_) arc.ladder = arc.path.size() - 1;
        has_been_clear_ = has_been_clear_ || !is_at_ladder;
    }

private:
    bool has_been_clear_ = false;
};

/// What has killed the player, or what it swims in, as an arc ends. Null for any other end.
const Entity* entity_met(const Arc& arc, const CompiledLevel& compiled, const State& state) {
    if (arc.kills()) return std::ranges::find(state.events, EventType::died, &Event::type)->entity;
    if (arc.end != Arc::End::swims) return nullptr;
    const Landmark* pool = pool_at(compiled, state.dynamic.frames, arc.path.back());
    return pool ? pool->entity : nullptr;
}

void see_from(const Vantage& vantage, Arc& arc) {
    if (vantage.is_world()) return;
    arc.hop.reserve(arc.path.size());
    for (std::size_t i = 0; i < arc.path.size(); ++i) arc.hop.push_back(vantage.seen_at(i).moved(arc.path[i]));
    arc.up_at_top = vantage.seen_at(arc.top).turned(arc.up_at_top);
    arc.end_to_seen = vantage.seen_at(arc.path.size() - 1);
}

}  // namespace

Input Takeoff::input(int tick) const {
    const bool is_first = tick == 0;
    const bool stands_still = kind == JumpKind::standing && is_first;
    const bool holds_jump = kind != JumpKind::tapped || is_first;
    return {.move = stands_still ? 0 : direction, .jump = holds_jump};
}

ArcTracer::ArcTracer(const Level& level) : compiled_(level), state_(initial_state(compiled_)) {
    state_.at_checkpoint.reset();  // A death ends an arc, so it need not copy it all back.
    start_ = state_.dynamic;
    const bool has_running_slider = std::ranges::count(start_.sliders_on, true) > 0;
    if (compiled_.frame_tree.empty() && !has_running_slider) return;
    at_rest_ = start_;
    start_ = idle_world_at(compiled_, *at_rest_, 0);
}

ArcTracer::ArcTracer(const Level& part, const Box& bounds) : ArcTracer(part) {
    compiled_.bounds = bounds;
}

void ArcTracer::set_moment(int tick) {
    if (at_rest_ && tick != moment_) start_ = idle_world_at(compiled_, *at_rest_, tick);
    moment_ = tick;
}

Mount ArcTracer::mount_of(const Spot& spot) const {
    const Entity* ground = compiled_.level.entities().find(spot.entity);
    return ground ? Mount::of(compiled_, *ground) : Mount{};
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

        const Vec2 foot = on_line + normal * (edge.radius + gait.radius + rest_gap);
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
    if (world_moves() || has_taken_pickups) state_.dynamic = start_;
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
        const Shift carried = Mount::under(state_.dynamic, *player.support).carry(start_, state_.dynamic);
        if (distance(player.body.centre, carried.moved(at)) > reach) return std::nullopt;
    }
    return std::nullopt;
}

Arc ArcTracer::flight(const Takeoff& takeoff) {
    return fly(takeoff, Detail::path);
}

Arc ArcTracer::fly(const Takeoff& takeoff, Detail detail) {
    start(takeoff);
    const PlayerState& player = state_.player;
    const DynamicState& world = state_.dynamic;
    const SourceIndex first_source = player.source;
    ChainPilot pilot(takeoff.chain, takeoff.direction);
    Vantage vantage(compiled_, start_, player);
    LadderWatch ladders;
    Arc arc{.path = {player.body.centre}, .up_at_top = player.body.up, .last = player};
    if (detail == Detail::all) ladders.look(arc, compiled_, world.frames);

    std::optional<Arc::End> end;
    for (int tick = 0; tick < longest_arc_ticks && !end; ++tick) {
        const Player& tuning = compiled_.player_in(world);
        const Input input = is_chained(takeoff.kind) ? pilot.next(player, tuning) : takeoff.input(tick);
        // A chain may start with a run or a dash along the ground, which is no landing.
        const bool has_left_ground = !player.grounded() || input.jump;
        step_player(input);
        end = sudden_end(state_.events, arc.last);
        if (end) break;
        const bool enters_water = player.swimming && !arc.last.swimming;
        extend(arc, state_, first_source, compiled_.player_in(world));
        vantage.note(world);
        if (detail == Detail::all) ladders.look(arc, compiled_, world.frames);
        if (pilot.is_spent() && arc.travel.y < -takeoff.chain.deepest) end = Arc::End::falls;
        if (enters_water) end = Arc::End::swims;
        if (has_left_ground && player.grounded()) end = Arc::End::lands;
    }
    vantage.end_with(arc.last);
    see_from(vantage, arc);
    arc.end = end ? *end : unfinished_end(compiled_.gravity, player, distance(arc.seen().back(), takeoff.at));
    if (!world_moves()) return arc;

    const Entity* met = entity_met(arc, compiled_, state_);
    if (!met && arc.end != Arc::End::lands) return arc;
    const Mount mount = met ? Mount::of(compiled_, *met) : Mount::under(world, *player.support);
    arc.end_to_now = mount.carry(world, start_);
    if (detail == Detail::all) arc.met = vantage.outlines(world, mount, met, arc.path.back());
    return arc;
}

Arc ArcTracer::trace(const Takeoff& takeoff) {
    Arc arc = fly(takeoff, Detail::all);
    if (arc.end != Arc::End::lands) return arc;
    arc.lands_on_crumbling = compiled_.ledge_under(arc.last) != no_ledge;
    measure_margin(arc);
    return arc;
}

}  // namespace apsis

// What an ArcTracer finds out by letting the player walk on from a landing.

#include "core/analysis/arc.h"
#include "core/sim/mechanisms/sliders.h"
#include "core/sim/tick.h"

namespace apsis {
namespace {

/// How far a grounded player has walked in the last tick, without what its ground has done.
double last_stride(const CompiledLevel& compiled, const State& state, Vec2 from) {
    const PlayerState& player = state.player;
    const DynamicState& world = state.dynamic;
    if (player.support->slider != fixed_ground)
        from += own_velocity_of(compiled, world, *player.support) * tick_seconds;
    if (player.carrier != no_frame) from = world.frames.carry(player.carrier, 0, 1).moved(from);
    return distance(from, player.body.centre);
}

}  // namespace

ArcTracer::Bookmark ArcTracer::bookmark() const {
    return {state_.player, world_moves() ? std::optional(state_.dynamic) : std::nullopt};
}

void ArcTracer::return_to(const Bookmark& bookmark) {
    state_.player = bookmark.player;
    state_.player.buffer_ticks = 0;
    if (bookmark.world) state_.dynamic = *bookmark.world;
}

std::optional<double> ArcTracer::walk_from(const Bookmark& start, double direction,
                                           const std::function<bool(double)>& should_stop) {
    constexpr double least_step = 0.2;  // Px. A player who moves less in a tick is against a wall.
    return_to(start);
    state_.player.speed = direction * compiled_.player.run_speed;
    state_.player.slide_ticks = 0;

    double walked = 0;
    while (!should_stop(walked)) {
        const Vec2 from = state_.player.body.centre;
        const int deaths_before = state_.deaths;
        step_player({.move = direction});
        if (!state_.player.grounded() || state_.deaths > deaths_before) return walked;
        const double step_length = last_stride(compiled_, state_, from);
        if (step_length < least_step) break;
        walked += step_length;
    }
    return std::nullopt;
}

std::optional<ArcTracer::Bookmark> ArcTracer::braked(const Bookmark& landed) {
    constexpr int most_ticks = 3 * ticks_per_second;  // On ice with no grip it never stops.
    const double way = std::copysign(1, landed.player.speed);
    const int deaths_before = state_.deaths;
    return_to(landed);
    for (int tick = 0; tick < most_ticks; ++tick) {
        Bookmark before = bookmark();
        step_player({.move = -way});
        const bool has_died = state_.deaths > deaths_before;
        if (!has_died && state_.player.speed * way <= 0) return before;
        if (has_died || !state_.player.grounded()) return std::nullopt;
    }
    return bookmark();
}

void ArcTracer::measure_margin(Arc& arc) {
    const Bookmark landed = bookmark();
    const std::optional<Bookmark> at_rest = braked(landed);
    arc.slides_off = !at_rest;
    if (!at_rest) return;
    arc.margin = Arc::wide_margin;
    const auto is_far_enough = [&](double walked) { return walked >= arc.margin; };
    for (const double direction : {-1, 1}) {
        const bool is_onward = direction * arc.last.speed > 0;
        const std::optional<double> to_danger = walk_from(is_onward ? *at_rest : landed, direction, is_far_enough);
        if (to_danger) arc.margin = std::min(arc.margin, *to_danger);
    }
}

bool ArcTracer::walks_to(const Spot& target) {
    const Mount mount = mount_of(target);
    const Vec2 at_rest = target.in(compiled_.level);
    const auto point = [&] { return mount.shift(state_.dynamic).moved(at_rest); };
    const Bookmark landed = bookmark();

    // Ground that has been moving past the target is somewhere else, though the target should come by later.
    constexpr double least_passing = 1;  // Px.
    const Mount ground = Mount::under(state_.dynamic, *landed.player.support);
    const Vec2 if_with_ground = ground.carry(state_.dynamic, start_).moved(point());
    if (distance(if_with_ground, mount.shift(start_).moved(at_rest)) > least_passing) return false;

    // The foot's centre is a radius above the ground, and may stop a radius and one step short.
    const double near_enough = 2 * compiled_.gait.radius + compiled_.player.run_speed * tick_seconds;
    // The way over hills, or round a small planet, is longer than the straight line.
    constexpr double detour_ratio = 2;
    constexpr double detour_px = 64;
    const double longest_walk = detour_ratio * distance(landed.player.body.centre, point()) + detour_px;

    const auto is_there = [&] { return distance(state_.player.body.foot(), point()) <= near_enough; };
    for (const double direction : {-1, 1}) {
        const std::optional<double> to_danger =
            walk_from(landed, direction, [&](double walked) { return is_there() || walked > longest_walk; });
        if (!to_danger && is_there()) return true;
    }
    return false;
}

Arrival ArcTracer::arrival(const Takeoff& takeoff, const std::optional<Spot>& target) {
    const Arc arc = flight(takeoff);
    if (!arc.ends_safely()) return Arrival::fails;
    const bool is_on_target = !target || (arc.end == Arc::End::lands && walks_to(*target));
    return is_on_target ? Arrival::on_target : Arrival::elsewhere;
}

std::optional<Spot> ArcTracer::landing_of(const Takeoff& takeoff) {
    const Arc arc = flight(takeoff);
    if (arc.end != Arc::End::lands) return std::nullopt;
    return Spot::under(compiled_, state_.dynamic, *arc.last.support);
}

}  // namespace apsis

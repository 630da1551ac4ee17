#include "core/analysis/arc.h"
#include "core/sim/actors/spawning.h"
#include "core/sim/step.h"

namespace apsis {
namespace {

constexpr int longest_flight = 10 * ticks_per_second;

}  // namespace

Input Takeoff::input(int tick) const {
    return {.move = kind == JumpKind::standing && tick == 0 ? 0 : direction,
            .jump = kind != JumpKind::tapped || tick == 0};
}

ArcTracer::ArcTracer(const Level& level) : compiled_(level), state_(initial_state(compiled_)) {
    state_.at_checkpoint.reset();
    start_ = state_.dynamic;
}

std::optional<Vec2> ArcTracer::standing_place(Vec2 near, double reach) const {
    const Gait& gait = compiled_.gait;
    const Surroundings around = compiled_.surroundings(start_, near, reach);
    std::optional<Vec2> best;
    for (const Edge& edge : around.edges()) {
        const Vec2 core = edge.line.nearest(near);
        const Vec2 normal = edge.radius > 0 ? normalized(near - core, edge.outward()) : edge.outward();
        const double away = distance(core + normal * edge.radius, near);
        if (away >= reach) continue;
        const Vec2 foot = core + normal * (edge.radius + gait.radius + skin);
        const Vec2 up = normalized(-compiled_.gravity.at(foot, start_.sources_off).source_pull);
        const Vec2 centre = foot + up * gait.half_axis;
        if (!gait.stands_on(normal, up)) continue;
        const PlayerState player = spawned_player(compiled_, start_, {centre});
        if (!player.grounded() || distance(player.body.centre, centre) > gait.radius) continue;
        reach = away;
        best = player.body.centre;
    }
    return best;
}

Arc ArcTracer::flight(const Takeoff& takeoff) {
    PlayerState& player = state_.player = spawned_player(compiled_, start_, {takeoff.at});
    if (takeoff.kind != JumpKind::standing) player.speed = takeoff.direction * compiled_.player.run_speed;
    state_.last_input = {};
    const SourceIndex source = player.source;
    Arc arc{.path = {player.body.centre}, .up_at_top = player.body.up};
    double risen = 0;
    for (int tick = 0; tick < longest_flight; ++tick) {
        arc.last = player;
        state_.won = false;
        step_player_alone(compiled_, state_, takeoff.input(tick));
        for (const Event& event : state_.events) {
            if (event.type != EventType::died && event.type != EventType::teleported) continue;
            const bool pulled = dot(arc.last.velocity, arc.last.body.up) < 0 && arc.last.source != no_source;
            arc.end = pulled ? Arc::End::falls : Arc::End::escapes;
            if (event.entity) arc.end = event.type == EventType::died ? Arc::End::dies : Arc::End::teleports;
            return arc;
        }
        risen += dot(player.body.centre - arc.path.back(), normalized(player.body.up + arc.last.body.up));
        arc.path.push_back(player.body.centre);
        if (risen > arc.height && player.source == source)
            std::tie(arc.height, arc.top, arc.up_at_top) = std::tuple(risen, arc.path.size() - 1, player.body.up);
        if (player.grounded()) break;
    }
    arc.last = player;
    if (player.grounded()) return arc;
    const bool by_a_well =
        compiled_.gravity.entity_of(player.source) && pull_of(*compiled_.gravity.entity_of(player.source));
    const bool is_falling = !by_a_well && player.source != no_source && distance(arc.path.back(), takeoff.at) > 2000;
    const bool is_held =
        player.source != no_source &&
        distance(arc.path.back(), takeoff.at) < 0.75 * length(player.velocity) * longest_flight * tick_seconds + 1000;
    arc.end = is_held ? Arc::End::orbits : Arc::End::escapes;
    if (is_falling) arc.end = Arc::End::falls;
    return arc;
}

template <class Stop>
std::optional<double> ArcTracer::walk_from(const PlayerState& player, double direction, Stop stop) {
    state_.player = player;
    state_.player.speed = direction * compiled_.player.run_speed;
    state_.player.slide_ticks = state_.player.buffer_ticks = 0;
    for (double walked = 0; !stop(walked);) {
        const Vec2 from = state_.player.body.centre;
        const int deaths = state_.deaths;
        state_.won = false;
        step_player_alone(compiled_, state_, {.move = direction});
        if (!state_.player.grounded() || state_.deaths > deaths) return walked;
        if (distance(from, state_.player.body.centre) < 0.2) break;
        walked += distance(from, state_.player.body.centre);
    }
    return std::nullopt;
}

Arc ArcTracer::trace(const Takeoff& takeoff) {
    Arc arc = flight(takeoff);
    if (arc.end != Arc::End::lands) return arc;
    arc.margin = Arc::wide_margin;
    for (const double direction : {-1, 1})
        arc.margin = std::min(arc.margin, walk_from(arc.last, direction, [&](double walked) {
                                              return walked >= arc.margin;
                                          }).value_or(arc.margin));
    return arc;
}

bool ArcTracer::walks_to(const PlayerState& landed, Vec2 point) {
    const double near = compiled_.gait.radius + compiled_.player.run_speed * tick_seconds;
    const double patience = 2 * distance(landed.body.centre, point) + 64;
    bool arrived = false;
    for (const double direction : {-1, 1}) {
        walk_from(landed, direction, [&](double walked) {
            arrived = arrived || distance(state_.player.body.foot(), point) <= near + compiled_.gait.radius;
            return arrived || walked > patience;
        });
    }
    return arrived;
}

}  // namespace apsis

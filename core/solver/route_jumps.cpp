#include "core/solver/route_jumps.h"

#include <algorithm>

#include "core/analysis/run.h"
#include "core/solver/moves/abilities.h"

namespace apsis {
namespace {

/// Whether the tick did more than move the player. Pushing makes no event, so being near a prop counts.
bool does_errand(const State& state) {
    constexpr double near_prop = 128;  // Px: more than a large crate is pushed from.
    const auto only_moves = [](const Event& event) {
        return event.type == EventType::jumped || event.type == EventType::wall_jumped ||
               event.type == EventType::dashed || event.type == EventType::landed;
    };
    const auto is_near = [&](const PropState& prop) {
        return distance(prop.position, state.player.body.centre) < near_prop;
    };
    return !std::ranges::all_of(state.events, only_moves) || std::ranges::any_of(state.dynamic.props, is_near);
}

void add_route_events(const PlayerState& before, const State& state, int errands, std::vector<RouteEvent>& events) {
    using Type = RouteEvent::Type;
    const PlayerState& player = state.player;
    const auto add = [&](Type type) { events.push_back({type, state.tick, before.body.centre, errands}); };
    for (const Event& event : state.events) {
        const bool is_stroke = is_afloat(player);
        if (event.type == EventType::jumped && !is_stroke)
            add(player.air_jumps_used > before.air_jumps_used ? Type::air_jump : Type::jump);
        if (event.type == EventType::wall_jumped) add(Type::wall_jump);
        if (event.type == EventType::dashed) add(Type::dash);
        if (event.type == EventType::landed) add(Type::landing);
    }
    const bool ends_dash_on_ground = before.dash.active() && !player.dash.active() && player.grounded();
    if (ends_dash_on_ground || player.on_ladder() || is_afloat(player)) add(Type::landing);
}

/// Makes the jump's own press the only one near it, so that shifting that shifts the jump. A route may have pressed a
/// little before it could jump, and may press for its next jump before this one has landed. `last_use` is the tick of
/// the flight at which the button last acts.
void isolate_press(RouteJump& jump, int last_use) {
    const auto button = jump.take_off.button();
    for (auto input = jump.run_up.rbegin(); input != jump.run_up.rend() && (*input).*button; ++input)
        (*input).*button = false;

    bool is_released = false;
    for (Input& input : std::span(jump.flight).subspan(last_use)) {
        if (!(input.*button)) is_released = true;
        if (is_released) input.*button = false;
    }
    jump.flight.front().*button = true;
}

/// `events` starts with the one that ends a flight.
std::vector<State> landings_after(const CompiledLevel& compiled, Recording& run, std::span<const RouteEvent> events) {
    constexpr std::size_t most_events = 8;  // Two or three flights. A later landing is seldom within one's reach.
    std::vector<State> landings;
    for (const RouteEvent& event : events.subspan(1, std::min(events.size() - 1, most_events))) {
        if (event.errands != events.front().errands) break;
        if (event.type != RouteEvent::Type::landing) continue;
        run.seek(compiled, event.tick);
        if (run.state().player.grounded()) landings.push_back(run.state());
    }
    return landings;
}

}  // namespace

std::vector<RouteEvent> events_of(const CompiledLevel& compiled, const Replay& route) {
    std::vector<RouteEvent> events;
    PlayerState before;
    int errands = 0;
    run_replay(compiled, route, std::nullopt, [&](const State& state) {
        if (does_errand(state)) ++errands;
        add_route_events(before, state, errands, events);
        before = state.player;
    });
    return events;
}

RouteJump cut_out_jump(const CompiledLevel& compiled, Recording& run, const Replay& route,
                       std::span<const RouteEvent> events, int run_up_ticks) {
    RouteJump jump{events.front()};
    const int press = jump.take_off.tick - 1;
    int landing = run.trail().last_tick();
    int last_use = 0;
    for (std::size_t i = 1; i < events.size(); ++i) {
        const RouteEvent& event = events[i];
        jump.ends_at_wall = event.type == RouteEvent::Type::wall_jump;
        if (jump.ends_at_wall || event.type == RouteEvent::Type::landing) {
            landing = std::max(jump.ends_at_wall ? event.tick - 1 : event.tick, press + 1);
            jump.later_landings = landings_after(compiled, run, events.subspan(i));
            break;
        }
        if (!jump.next_press) jump.next_press = event;
        jump.last_press = static_cast<std::size_t>(event.tick - 1 - press);
        if (event.button() == jump.take_off.button()) last_use = event.tick - 1 - press;
    }

    const int start = std::max(press - run_up_ticks, 0);
    jump.run_up = route.between(start, press);
    jump.flight = route.between(press, landing);
    run.seek(compiled, start);
    jump.start = run.state();
    run.seek(compiled, landing);
    jump.landing = run.state();
    isolate_press(jump, last_use);
    return jump;
}

}  // namespace apsis

#include "core/solver/route_jumps.h"

#include <algorithm>

#include "core/sim/step.h"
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

}  // namespace

JumpCutter::JumpCutter(const CompiledLevel& compiled, const State& start, const RouteInputs& inputs, int run_up_ticks)
    : compiled_(compiled), inputs_(inputs), run_up_ticks_(run_up_ticks), first_tick_(start.tick), live_(start) {
    State state = start;
    int errands = 0;
    for (const Input& input : inputs) {
        if (state.won) break;
        const PlayerState before = state.player;
        step(compiled, state, input);
        if (does_errand(state)) ++errands;
        add_route_events(before, state, errands, events_);
    }
    last_tick_ = state.tick;

    wanted_ticks_.insert(last_tick_);
    for (const RouteEvent& event : events_) {
        wanted_ticks_.insert(event.tick);
        if (event.type != RouteEvent::Type::landing) wanted_ticks_.insert({start_of_run_up(event), event.tick - 1});
    }
    kept_.emplace(first_tick_, start);
}

std::optional<RouteJump> JumpCutter::next() {
    while (next_event_ < events_.size()) {
        const std::span<const RouteEvent> events = std::span(events_).subspan(next_event_);
        ++next_event_;
        if (events.front().type != RouteEvent::Type::landing) return cut_out(events);
    }
    return std::nullopt;
}

RouteJump JumpCutter::cut_out(std::span<const RouteEvent> events) {
    const int start = start_of_run_up(events.front());
    wanted_ticks_.erase(wanted_ticks_.begin(), wanted_ticks_.lower_bound(start));
    kept_.erase(kept_.begin(), kept_.lower_bound(start));

    RouteJump jump{events.front()};
    const int press = jump.take_off.tick - 1;
    int landing = last_tick_;
    int last_use = 0;
    for (std::size_t i = 1; i < events.size(); ++i) {
        const RouteEvent& event = events[i];
        jump.ends_at_wall = event.type == RouteEvent::Type::wall_jump;
        if (jump.ends_at_wall || event.type == RouteEvent::Type::landing) {
            landing = std::max(jump.ends_at_wall ? event.tick - 1 : event.tick, press + 1);
            jump.later_landings = landings_after(events.subspan(i));
            break;
        }
        if (!jump.next_press) jump.next_press = event;
        jump.last_press = static_cast<std::size_t>(event.tick - 1 - press);
        if (event.button() == jump.take_off.button()) last_use = event.tick - 1 - press;
    }

    jump.run_up = between(start, press);
    jump.flight = between(press, landing);
    jump.start = state_at(start);
    jump.landing = state_at(landing);
    isolate_press(jump, last_use);
    return jump;
}

std::vector<State> JumpCutter::landings_after(std::span<const RouteEvent> events) {
    constexpr std::size_t most_events = 8;  // Two or three flights. A later landing is seldom within one's reach.
    std::vector<State> landings;
    for (const RouteEvent& event : events.subspan(1, std::min(events.size() - 1, most_events))) {
        if (event.errands != events.front().errands) break;
        if (event.type != RouteEvent::Type::landing) continue;
        const State& state = state_at(event.tick);
        if (state.player.grounded()) landings.push_back(state);
    }
    return landings;
}

int JumpCutter::start_of_run_up(const RouteEvent& take_off) const {
    return std::max(take_off.tick - 1 - run_up_ticks_, first_tick_);
}

RouteInputs JumpCutter::between(int first, int last) const {
    return {inputs_.begin() + (first - first_tick_), inputs_.begin() + (last - first_tick_)};
}

const State& JumpCutter::state_at(int tick) {
    while (live_.tick < tick) {
        step(compiled_, live_, inputs_[live_.tick - first_tick_]);
        if (wanted_ticks_.contains(live_.tick)) kept_.emplace(live_.tick, live_);
    }
    return kept_.at(tick);
}

}  // namespace apsis

#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/analysis/recording.h"

/// Takes a route apart into its jumps and dashes, so that each one's leeway can be measured.
namespace apsis {

/// Something that the player does in a route.
struct RouteEvent {
    enum class Type { jump, air_jump, wall_jump, dash, landing };

    Type type = Type::jump;
    int tick = 0;  ///< Of the state that shows it. The input of one tick leads to the state of the next.
    Vec2 from;
    int errands = 0;  ///< In how many ticks so far the route has done something that it may need later.

    bool Input::*button() const { return type == Type::dash ? &Input::dash : &Input::jump; }
};

std::vector<RouteEvent> events_of(const CompiledLevel& compiled, const Replay& route);

/// One jump or dash, cut out of a route so that it can be played again.
struct RouteJump {
    RouteEvent take_off;
    State start;  ///< As the run-up starts.
    std::vector<Input> run_up;
    std::vector<Input> flight;             ///< From the press to the landing, with any air jumps and dashes on the way.
    std::size_t last_press = 0;            ///< The place in the flight of its last jump or dash.
    std::optional<RouteEvent> next_press;  ///< The first air jump or dash in the flight.
    State landing;
    bool ends_at_wall = false;  ///< The landing is the moment before a wall jump.
    /// The route's next landings on ground, where it does no errand on the way. A flight that gets straight to one of
    /// them has missed only a detour.
    std::vector<State> later_landings;
};

/// `events` starts with the take-off, and `run` is a recording of the route. The run-up is shorter if the route has no
/// more.
RouteJump cut_out_jump(const CompiledLevel& compiled, Recording& run, const Replay& route,
                       std::span<const RouteEvent> events, int run_up_ticks);

}  // namespace apsis

#pragma once

#include <map>
#include <optional>
#include <set>
#include <span>
#include <vector>

#include "core/sim/compiled_level.h"
#include "core/solver/route_inputs.h"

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

/// Gives the jumps and dashes of some inputs, one after another. It plays them twice, and keeps few states at a time.
class JumpCutter {
public:
    /// The inputs must outlive it. A run-up is shorter than `run_up_ticks` if they have no more.
    JumpCutter(const CompiledLevel& compiled, const State& start, const RouteInputs& inputs, int run_up_ticks);

    std::optional<RouteJump> next();
    /// The ticks that it has simulated.
    int steps() const { return last_tick_ + live_.tick - 2 * first_tick_; }

private:
    /// `events` starts with the take-off.
    RouteJump cut_out(std::span<const RouteEvent> events);
    /// `events` starts with the one that ends a flight.
    std::vector<State> landings_after(std::span<const RouteEvent> events);
    int start_of_run_up(const RouteEvent& take_off) const;
    RouteInputs between(int first, int last) const;
    /// The tick is a wanted one, and is not before the last run-up.
    const State& state_at(int tick);

    const CompiledLevel& compiled_;
    const RouteInputs& inputs_;
    int run_up_ticks_;
    int first_tick_;
    int last_tick_ = 0;
    std::vector<RouteEvent> events_;
    std::size_t next_event_ = 0;
    std::set<int> wanted_ticks_;
    State live_;
    std::map<int, State> kept_;
};

}  // namespace apsis

#pragma once

#include <functional>
#include <vector>

#include "core/analysis/replay.h"
#include "core/sim/compiled_level.h"
#include "core/solver/budget.h"
#include "core/solver/route_inputs.h"

namespace apsis {

/// One moment of a route, and how far its timing can be off.
struct Leeway {
    /// A run is a stretch that the world times, such as the way to a timed door or through a rotor's gap.
    enum class Type { jump, dash, run };

    /// In ticks. A jump that can be a fifth of a second off is easy, and there is no need to know how easy.
    static constexpr int widest = 12;

    int tick = 0;  ///< Of the press, or at which the run starts.
    Vec2 at;
    /// In ticks, up to `widest`. A run may have all its window, of up to twice that, on one side.
    int early = 0;
    int late = 0;
    Type type = Type::jump;
    int last_tick = 0;  ///< At which the flight or the run is over.

    int window() const { return early + 1 + late; }
};

struct RouteLeeway {
    std::vector<Leeway> jumps;  ///< With air jumps and wall jumps, and without strokes in water.
    std::vector<Leeway> dashes;
    bool is_whole = true;  ///< If it was stopped, the later ones are left out.
};

/// For each jump and dash of a route that wins, how many ticks early or late it can start and still get through. The
/// run-up is cut short or drawn out, and the flight is played as before, or else steered for a landing after its last
/// press. It gets through if it wins; or if, alive and with the pickups that it needs, it lands where it can walk to
/// the route's own landing or to one soon after that, or gets to the route's wall, ladder or water. A jump that starts
/// a chain also gets through if it can land on ground that the chain flies over. Each of those places goes on with what
/// carries it, so a jump that is timed by a mover has the leeway of its window. The route may start anywhere, and die
/// on the way.
RouteLeeway leeway_of(const CompiledLevel& compiled, const Replay& route, const std::function<bool()>& should_stop,
                      int threads = 1);
/// The same for inputs that are played from any state. It leaves out the presses before `first_tick`.
RouteLeeway leeway_of(const CompiledLevel& compiled, const State& start, const RouteInputs& inputs, Budget& budget,
                      int first_tick = 0);

/// How a person steers in the air: toward the point, but against the player's speed once that would carry it past.
double stick_toward(const PlayerState& player, const Player& tuning, Vec2 point);

}  // namespace apsis

#pragma once

#include "core/sim/tick_context.h"

namespace apsis {

/// Acts on the goals, checkpoints, hazards and pickups that the player touched on its way, in the order that it met
/// them; of one that the game has taken over, it only tells. Then the player dies, if a hazard, the bounds or anything
/// earlier in the tick has killed it.
void touch_landmarks(const CompiledLevel& compiled, State& state, const TickContext& context);

/// Only tells of each of those that a walker has touched on its way from a point.
void tell_of_landmarks_touched(const CompiledLevel& compiled, const DynamicState& dynamic, const Walker& walker,
                               Vec2 from, std::vector<Event>& events);

/// Gives the player a pickup that is not yet taken.
void collect_pickup(const CompiledLevel& compiled, State& state, int landmark, Spares* spares = nullptr);

/// The event of winning by a goal.
Event win_by(const CompiledLevel& compiled, const State& state, int landmark);

}  // namespace apsis

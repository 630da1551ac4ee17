#pragma once

#include <optional>

#include "core/sim/compiled_level.h"
#include "core/sim/state.h"
#include "core/sim/state_hash.h"
#include "core/sim/tick.h"

namespace apsis {

/// The state at tick 0. The player starts at the spawn, or at `from`.
State initial_state(const CompiledLevel& compiled, std::optional<Vec2> from = std::nullopt);

/// Advances the state by one tick. The same level and inputs give the same states, bit for bit. If a game may
/// have changed the level, `compiled` is what `level_in` gives. Spares only save it from allocating.
void step(const CompiledLevel& compiled, State& state, const Input& input, Spares* spares = nullptr);

/// The player's part of `step`, in a world from `idle_world_at`. Movers, platforms and doors go on as their wires are,
/// and nothing else acts. For previews, whose cost must not grow with the level.
void step_player_alone(const CompiledLevel& compiled, State& state, const Input& input);

}  // namespace apsis

#pragma once

#include "core/sim/compiled_level.h"

namespace apsis {

/// A moment of a run on one level, as a moment on an edited version of it. The player and all that the edit has left
/// alone go on from where they are; what it has changed or added starts afresh.
State carried_over(const CompiledLevel& from, const State& state, const CompiledLevel& to);

/// The events, pointing to the entities that have those ids in another level. One whose entity is gone is dropped.
std::vector<Event> events_on(const Level& level, const std::vector<Event>& events);

}  // namespace apsis

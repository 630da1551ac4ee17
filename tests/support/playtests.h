#pragma once

#include "core/playtest/attempt.h"

namespace apsis::test {

/// Presses much as a person does: each input is held for a few tenths of a second, and most lead right.
Replay restless_inputs(unsigned seed, int ticks);

/// An attempt as a game would have recorded it on this level.
playtest::Attempt attempt_at(const CompiledLevel& compiled, const std::string& level_id, Replay inputs,
                             const std::string& id);

}  // namespace apsis::test

#pragma once

#include "core/merge/versions.h"

namespace apsis {

/// Merges the canonical texts of a replay. Each input leads on from the last, so the inputs are one value. What was
/// recorded of a run, such as its trail, is kept only with that very run.
std::string merge_replays(const Versions& texts, Merging& merging);

}  // namespace apsis

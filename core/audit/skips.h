#pragma once

#include <string>

#include "core/analysis/replay.h"
#include "core/solver/budget.h"

namespace apsis {

struct Guide;

/// Something that a win can do without.
struct Skip {
    std::string entity;        ///< Its id.
    bool is_required = false;  ///< The designer has marked it so.
    std::string message;       ///< A sentence.
    Replay replay;             ///< A recording, which wins and never works it.
};

/// Looks for a win without each wired switch and power-up that has no mark, and without each thing that is marked as
/// required; those come first. The `known` replays are tried before any search, and start with one that wins this
/// level.
std::vector<Skip> find_skips(Guide& guide, const std::vector<Replay>& known, Budget& budget, std::int64_t patience);

}  // namespace apsis

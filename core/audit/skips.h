#pragma once

#include <string>

#include "core/analysis/replay.h"

namespace apsis {

/// Something that a win can do without.
struct Skip {
    std::string entity;        ///< Its id.
    bool is_required = false;  ///< The designer has marked it so.
    std::string message;       ///< A sentence.
    Replay replay;             ///< A recording, which wins and never works it.
};

}  // namespace apsis

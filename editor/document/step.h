#pragma once

#include <cstdint>
#include <string>

namespace apsis {

/// Puts all that happens to all documents in one order.
using StepTime = std::uint64_t;

/// Later than any that has been given before, and never 0.
StepTime next_step_time();

/// What a step of history is known by, in any document.
struct StepMark {
    std::string label;
    /// When it was last done or undone. The steps that one command made in several documents have the same.
    StepTime time = 0;
    std::string origin;  ///< The identity of the level that was shown when it was made.
    int documents = 1;   ///< How many the command changed.
    bool is_from_outside = false;
};

}  // namespace apsis

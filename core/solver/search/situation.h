#pragma once

#include <cstdint>
#include <vector>

#include "core/base/hash.h"
#include "core/sim/compiled_level.h"

namespace apsis {

/// How far a puzzle has got, apart from where the player is, as two hashes. The search keeps its queues apart by these,
/// since a state that is far from the goal with the door open is better than one that is near with it shut.
struct Situation {
    Situation(const DynamicState& dynamic, const std::vector<int>& wired_switches);

    std::uint64_t switches;  ///< Which of the wired ones are on.
    std::uint64_t whole;     ///< That, and which prop is held, and roughly where the others lie.
};

/// The switches that some wire starts from, as places in the CompiledLevel's list, in order. No other can matter.
std::vector<int> wired_switches_of(const CompiledLevel& compiled);

/// One key for several whole numbers or keys.
template <class... Parts>
std::uint64_t combined_key(Parts... parts) {
    Hash hash;
    (hash.add_word(static_cast<std::uint64_t>(parts)), ...);
    return hash.value();
}

}  // namespace apsis

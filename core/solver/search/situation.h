#pragma once

#include <cstdint>
#include <vector>

#include "core/base/hash.h"
#include "core/sim/compiled_level.h"

namespace apsis {

/// The switches that some wire starts from, as places in the CompiledLevel's list, in order. No other can matter.
struct WiredSwitches {
    explicit WiredSwitches(const CompiledLevel& compiled);

    std::vector<int> all;
    /// In a level with many keys, those that start no inverted wire. Ten make a thousand combinations, and as a rule
    /// more of them is better, so the search mostly asks only how many are left.
    std::vector<int> counted_keys;
    std::vector<int> others;
    /// In a level with props, those of the others that need one, and that start some wire which is not inverted.
    std::vector<int> to_weigh_down;
    /// The switched movers that stay wherever a wire leaves them.
    std::vector<int> stoppable_movers;
};

/// How far a puzzle has got, apart from where the player is. The search keeps its queues apart by the two hashes, since
/// a state that is far from the goal with the door open is better than one that is near with it shut.
struct Situation {
    Situation(const DynamicState& dynamic, const WiredSwitches& wired);

    /// The tuning, and which wired switches are on, but for the counted keys.
    std::uint64_t stage = 0;
    /// The same without the buttons that are to be weighed down, of which a plan asks only how many are left.
    std::uint64_t broad_stage = 0;
    int keys_left = 0;
    /// The stage, which keys are had, which prop is held, and roughly where the others lie and movers have stopped.
    std::uint64_t whole = 0;
};

/// Whether it is a button that the player alone cannot both turn on and leave so.
bool needs_a_prop(const Switch& button, const Player& player);

/// Where a death would take the player back to, and what it would restore.
std::uint64_t return_key(const State& state, const WiredSwitches& wired);

/// One key for several whole numbers or keys.
template <class... Parts>
std::uint64_t combined_key(Parts... parts) {
    Hash hash;
    (hash.add_word(static_cast<std::uint64_t>(parts)), ...);
    return hash.value();
}

}  // namespace apsis

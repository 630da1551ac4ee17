#include "core/solver/search/situation.h"

#include <set>

#include "core/solver/grid_cell.h"

namespace apsis {

Situation::Situation(const DynamicState& dynamic, const std::vector<int>& wired_switches) {
    constexpr double prop_cell_size = 96;  // Px: three crates. A prop that is only nudged makes no new situation.
    Hash hash;
    for (const int index : wired_switches) hash.add_word(dynamic.switches[index].on ? 1 : 0);
    switches = hash.value();

    hash.add_word(static_cast<std::uint64_t>(dynamic.held));
    for (PropIndex prop = 0; prop < std::ssize(dynamic.props); ++prop) {
        if (prop != dynamic.held) hash.add_word(GridCell::at(dynamic.props[prop].position, prop_cell_size).key());
    }
    whole = hash.value();
}

std::vector<int> wired_switches_of(const CompiledLevel& compiled) {
    std::set<int> wired;
    for (const Circuit& circuit : compiled.circuits) wired.insert(circuit.switches.begin(), circuit.switches.end());
    return {wired.begin(), wired.end()};
}

}  // namespace apsis

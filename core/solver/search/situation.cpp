#include "core/solver/search/situation.h"

#include <algorithm>
#include <set>

#include "core/solver/carried.h"
#include "core/solver/objectives.h"

namespace apsis {

WiredSwitches::WiredSwitches(const CompiledLevel& compiled) {
    std::set<int> wired;
    std::set<int> inverted;
    std::set<int> plain;
    for (const Circuit& circuit : compiled.circuits) {
        wired.insert(circuit.switches.begin(), circuit.switches.end());
        std::set<int>& of_its_sort = circuit.entity->as<Wire>()->invert ? inverted : plain;
        of_its_sort.insert(circuit.switches.begin(), circuit.switches.end());
    }
    all.assign(wired.begin(), wired.end());

    constexpr int most_keys_told_apart = 3;  // They make eight combinations, each of which can have its own queues.
    const auto is_plain_key = [&](int index) { return is_key(compiled.switches[index]) && !inverted.contains(index); };
    const bool has_many_keys = std::ranges::count_if(all, is_plain_key) > most_keys_told_apart;
    for (const int index : all) (has_many_keys && is_plain_key(index) ? counted_keys : others).push_back(index);

    constexpr std::size_t most_buttons_planned = 64;  // Each takes one of the distance field's targets.
    for (const int index : plain) {
        if (compiled.props.empty() || to_weigh_down.size() == most_buttons_planned) break;
        if (needs_a_prop(compiled.switches[index], compiled.player)) to_weigh_down.push_back(index);
    }

    for (int index = 0; index < std::ssize(compiled.switched_movers); ++index) {
        if (!compiled.switched_movers[index].ticks_to_other_end) stoppable_movers.push_back(index);
    }
}

Situation::Situation(const DynamicState& dynamic, const WiredSwitches& wired) {
    constexpr double prop_cell_size = 96;  // Px: three crates. A prop that is only nudged makes no new situation.
    Hash hash;
    for (const int index : wired.others) {
        if (!std::ranges::binary_search(wired.to_weigh_down, index)) hash.add_word(dynamic.switches[index].on ? 1 : 0);
    }
    if (dynamic.granted) hash.add_word(dynamic.granted->likeness);
    broad_stage = hash.value();
    for (const int index : wired.to_weigh_down) hash.add_word(dynamic.switches[index].on ? 1 : 0);
    stage = hash.value();

    for (const int index : wired.counted_keys) {
        const bool is_had = dynamic.switches[index].on;
        hash.add_word(is_had ? 1 : 0);
        if (!is_had) ++keys_left;
    }
    hash.add_word(static_cast<std::uint64_t>(dynamic.held));
    for (PropIndex prop = 0; prop < std::ssize(dynamic.props); ++prop) {
        const PropState& lying = dynamic.props[prop];
        if (prop != dynamic.held)
            hash.add_word(carried_cell_key(dynamic.frames, lying.frame, lying.position, prop_cell_size));
    }
    for (const int index : wired.stoppable_movers) {
        constexpr int ticks_told_apart = 32;  // As in the likeness.
        const int whole_steps = dynamic.mover_clocks[index] / ticks_told_apart;
        if (!dynamic.movers_on[index]) hash.add(whole_steps);
    }
    whole = hash.value();
}

bool needs_a_prop(const Switch& button, const Player& player) {
    const auto* pressed = button.entity->as<Button>();
    if (!pressed) return false;
    return button.mode == SwitchMode::hold || pressed->min_mass > player.mass;
}

std::uint64_t return_key(const State& state, const WiredSwitches& wired) {
    if (!state.at_checkpoint) return combined_key(state.checkpoint);
    const DynamicState& restored = *state.at_checkpoint;
    const auto ledges_gone = std::ranges::count(restored.ledges, LedgeState::Phase::gone, &LedgeState::phase);
    return combined_key(state.checkpoint, Situation(restored, wired).whole, ledges_gone);
}

}  // namespace apsis

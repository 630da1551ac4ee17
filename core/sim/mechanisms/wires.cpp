#include "core/sim/mechanisms/wires.h"

#include <algorithm>
#include "core/sim/game/orders.h"

namespace apsis {
namespace {

bool input_of(const CompiledLevel& compiled, const Circuit& circuit, const DynamicState& dynamic) {
    if (const std::optional<bool> ordered = ordered_signal(dynamic, *circuit.entity)) return *ordered;
    const Wire& wire = *circuit.entity->as<Wire>();
    const auto count = std::count_if(circuit.switches.begin(), circuit.switches.end(),
                                     [&](int index) { return signal_of(compiled, dynamic, index); });
    const bool on = count > 0 && (wire.logic == Logic::any || count == std::ssize(circuit.switches));
    return on != wire.invert;
}

void switch_targets(const Circuit& circuit, bool on, DynamicState& dynamic) {
    for (const SourceIndex source : circuit.sources) dynamic.sources_off[source] = !on;
    for (const SliderIndex slider : circuit.sliders) dynamic.sliders_on[slider] = on;
    for (const int mover : circuit.movers) dynamic.movers_on[mover] = on;
    for (const int pad : circuit.pads) dynamic.pads_off[pad] = !on;
}

void switch_as_ordered(const CompiledLevel& compiled, DynamicState& dynamic) {
    for (const auto& [id, on] : dynamic.orders->switched) {
        if (const SourceIndex source = compiled.gravity.find(id); source != no_source)
            dynamic.sources_off[source] = !on;
        if (const SliderIndex slider = index_of(compiled.sliders, id); slider >= 0) dynamic.sliders_on[slider] = on;
        if (const int mover = index_of(compiled.switched_movers, id); mover >= 0) dynamic.movers_on[mover] = on;
        if (const int pad = index_of(compiled.pads, id); pad >= 0) dynamic.pads_off[pad] = !on;
    }
}

/// A target with no wire always works, but for a door and a mover that shuttles. One with wires works while any of them
/// is on. The game's word counts over both.
void set_targets(const CompiledLevel& compiled, DynamicState& dynamic) {
    dynamic.sliders_on.clear();
    for (const Slider& slider : compiled.sliders) dynamic.sliders_on.push_back(slider.entity->is<Platform>());
    dynamic.pads_off.assign(compiled.pads.size(), false);
    dynamic.movers_on.clear();
    for (const SwitchedMover& mover : compiled.switched_movers) dynamic.movers_on.push_back(mover.runs_unwired);
    if (compiled.circuits.empty() && !dynamic.orders) return;
    dynamic.sources_off.assign(compiled.gravity.sources().size(), false);
    for (const Circuit& circuit : compiled.circuits) switch_targets(circuit, false, dynamic);
    for (std::size_t i = 0; i < compiled.circuits.size(); ++i) {
        if (dynamic.wires[i].on) switch_targets(compiled.circuits[i], true, dynamic);
    }
    if (dynamic.orders) switch_as_ordered(compiled, dynamic);
}

/// Starts a pulse along each wire whose input has changed.
void send_pulses(const CompiledLevel& compiled, DynamicState& dynamic) {
    for (int i = 0; i < std::ssize(compiled.circuits); ++i) {
        const bool input = input_of(compiled, compiled.circuits[i], dynamic);
        if (input == dynamic.wires[i].input) continue;
        dynamic.wires[i].input = input;
        dynamic.pulses.push_back({i, compiled.circuits[i].delay_ticks});
    }
}

}  // namespace

bool signal_of(const CompiledLevel& compiled, const DynamicState& dynamic, int switch_index) {
    return ordered_signal(dynamic, *compiled.switches[switch_index].entity).value_or(dynamic.switches[switch_index].on);
}

void start_wires(const CompiledLevel& compiled, DynamicState& dynamic) {
    for (const Circuit& circuit : compiled.circuits) {
        const bool on = input_of(compiled, circuit, dynamic);
        dynamic.wires.push_back({on, on});
    }
    set_targets(compiled, dynamic);
}

bool run_wires(const CompiledLevel& compiled, DynamicState& dynamic, bool signals_changed) {
    if (signals_changed) send_pulses(compiled, dynamic);
    for (Pulse& pulse : dynamic.pulses) {
        if (pulse.ticks_left == 0) dynamic.wires[pulse.wire].on = !dynamic.wires[pulse.wire].on;
        --pulse.ticks_left;
    }
    const std::size_t arrived = std::erase_if(dynamic.pulses, [](const Pulse& pulse) { return pulse.ticks_left < 0; });
    if (arrived == 0) return false;
    set_targets(compiled, dynamic);
    return true;
}

void rewire(const CompiledLevel& compiled, DynamicState& dynamic) {
    send_pulses(compiled, dynamic);
    set_targets(compiled, dynamic);
}

}  // namespace apsis

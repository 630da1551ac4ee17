#include "core/sim/mechanisms/wires.h"

#include <algorithm>

namespace apsis {
namespace {

bool input_of(const Circuit& circuit, const DynamicState& dynamic) {
    const Wire& wire = *circuit.entity->as<Wire>();
    const auto count = std::count_if(circuit.switches.begin(), circuit.switches.end(),
                                     [&](int index) { return dynamic.switches[index].on; });
    const bool on = count > 0 && (wire.logic == Logic::any || count == std::ssize(circuit.switches));
    return on != wire.invert;
}

void set_targets(const CompiledLevel& compiled, DynamicState& dynamic) {
    dynamic.sliders_on.clear();
    for (const Slider& slider : compiled.sliders) dynamic.sliders_on.push_back(slider.entity->is<Platform>());
    dynamic.pads_off.assign(compiled.pads.size(), false);
    if (compiled.circuits.empty()) return;
    dynamic.sources_off.assign(compiled.gravity.sources().size(), false);
    for (const Circuit& circuit : compiled.circuits) {
        for (const SourceIndex source : circuit.sources) dynamic.sources_off[source] = true;
        for (const SliderIndex slider : circuit.sliders) dynamic.sliders_on[slider] = false;
        for (const int pad : circuit.pads) dynamic.pads_off[pad] = true;
    }
    for (std::size_t i = 0; i < compiled.circuits.size(); ++i) {
        if (!dynamic.wires[i].on) continue;
        for (const SourceIndex source : compiled.circuits[i].sources) dynamic.sources_off[source] = false;
        for (const SliderIndex slider : compiled.circuits[i].sliders) dynamic.sliders_on[slider] = true;
        for (const int pad : compiled.circuits[i].pads) dynamic.pads_off[pad] = false;
    }
}

}  // namespace

void start_wires(const CompiledLevel& compiled, DynamicState& dynamic) {
    for (const Circuit& circuit : compiled.circuits) {
        const bool on = input_of(circuit, dynamic);
        dynamic.wires.push_back({on, on});
    }
    set_targets(compiled, dynamic);
}

bool run_wires(const CompiledLevel& compiled, DynamicState& dynamic, bool signals_changed) {
    for (std::size_t i = 0; signals_changed && i < compiled.circuits.size(); ++i) {
        const bool input = input_of(compiled.circuits[i], dynamic);
        if (input != std::exchange(dynamic.wires[i].input, input)) {
            dynamic.pulses.push_back({static_cast<int>(i), compiled.circuits[i].delay_ticks});
        }
    }
    for (Pulse& pulse : dynamic.pulses) {
        if (pulse.ticks_left-- == 0) dynamic.wires[pulse.wire].on = !dynamic.wires[pulse.wire].on;
    }
    if (std::erase_if(dynamic.pulses, [](const Pulse& pulse) { return pulse.ticks_left < 0; }) == 0) return false;
    set_targets(compiled, dynamic);
    return true;
}

}  // namespace apsis

#include "core/sim/mechanisms/wires.h"

#include <algorithm>

namespace apsis {
namespace {

bool input_of(const Circuit& circuit, const Things& things) {
    const Wire& wire = *circuit.entity->as<Wire>();
    const auto count = std::count_if(circuit.switches.begin(), circuit.switches.end(),
                                     [&](int index) { return things.switches[index].on; });
    const bool on = count > 0 && (wire.logic == Logic::any || count == std::ssize(circuit.switches));
    return on != wire.invert;
}

void set_targets(const World& world, Things& things) {
    things.sliders_on.clear();
    for (const Slider& slider : world.sliders) things.sliders_on.push_back(slider.entity->is<Platform>());
    things.pads_off.assign(world.pads.size(), false);
    if (world.circuits.empty()) return;
    things.sources_off.assign(world.gravity.sources().size(), false);
    for (const Circuit& circuit : world.circuits) {
        for (const SourceIndex source : circuit.sources) things.sources_off[source] = true;
        for (const SliderIndex slider : circuit.sliders) things.sliders_on[slider] = false;
        for (const int pad : circuit.pads) things.pads_off[pad] = true;
    }
    for (std::size_t i = 0; i < world.circuits.size(); ++i) {
        if (!things.wires[i].on) continue;
        for (const SourceIndex source : world.circuits[i].sources) things.sources_off[source] = false;
        for (const SliderIndex slider : world.circuits[i].sliders) things.sliders_on[slider] = true;
        for (const int pad : world.circuits[i].pads) things.pads_off[pad] = false;
    }
}

}  // namespace

void start_wires(const World& world, Things& things) {
    for (const Circuit& circuit : world.circuits) {
        const bool on = input_of(circuit, things);
        things.wires.push_back({on, on});
    }
    set_targets(world, things);
}

bool run_wires(const World& world, Things& things, bool signals_changed) {
    for (std::size_t i = 0; signals_changed && i < world.circuits.size(); ++i) {
        const bool input = input_of(world.circuits[i], things);
        if (input != std::exchange(things.wires[i].input, input)) {
            things.pulses.push_back({static_cast<int>(i), world.circuits[i].delay_ticks});
        }
    }
    for (Pulse& pulse : things.pulses) {
        if (pulse.ticks_left-- == 0) things.wires[pulse.wire].on = !things.wires[pulse.wire].on;
    }
    if (std::erase_if(things.pulses, [](const Pulse& pulse) { return pulse.ticks_left < 0; }) == 0) return false;
    set_targets(world, things);
    return true;
}

}  // namespace apsis

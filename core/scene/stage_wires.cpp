#include "core/scene/stage.h"
#include "core/scene/wires.h"

// How a stage draws the wires.
namespace apsis {

void Stage::draw_wires(Scene& scene, const Box& area, const Moment* moment, double pixel, Credits* credits) const {
    constexpr std::size_t most_labels = 100;  // More cover the level that they are about.
    constexpr double least_reach = 64;        // px of the interface: a label, and a little of the wire on each side.
    std::vector<std::pair<const Entity*, Box>> in_view;
    for (const Entity* wire : wires()) {
        const Box reach = reach_of(*wire->as<Wire>(), level_, moment);
        if (!hides(*wire) && reach.overlaps(area)) in_view.emplace_back(wire, reach);
    }
    PartGatherer gatherer(scene, credits);
    for (const auto& [wire, reach] : in_view) {
        if (in_view.size() > most_labels && length(reach.size()) < least_reach * pixel) continue;
        const int circuit = moment ? index_of(moment->compiled.circuits, wire->id) : -1;
        const bool is_lit = circuit >= 0 && moment->after.dynamic.wires[circuit].on;
        draw_wire(gatherer.shapes(), *wire, level_, is_lit, moment == nullptr, moment);
        gatherer.credit({PartRole::wire, wire});
    }
    for (const Entity* pad : level_.entities().of(kinds_of<Pad>)) {
        if (!hides(*pad)) draw_pad_link(gatherer.shapes(), *pad, level_, moment ? 0.25 : 0.8, moment);
        gatherer.credit({PartRole::wire, pad});
    }
    gatherer.finish();
}

}  // namespace apsis

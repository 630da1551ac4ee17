#include "editor/tools/shown_arcs.h"

namespace apsis {

ArcCache* arcs_of(const Editing& editing) {
    return arcs_of(editing, editing.document.level());
}

ArcCache* arcs_of(const Editing& editing, const Level& at_rest) {
    ArcCache* arcs = editing.spatial_cache.arcs(at_rest);
    if (arcs) arcs->set_moment(editing.document.moment(), editing.document.wires());
    return arcs;
}

bool wants_power_ups(const Editing& editing, const Pointer& pointer) {
    ArcCache* arcs = arcs_of(editing);
    return pointer.alt && arcs && arcs->tracer().has_power_ups();
}

std::optional<Vec2> takeoff_near(const Editing& editing, const Pointer& pointer) {
    constexpr double reach = 24;  // px in the world, and as many again on screen.
    ArcCache* arcs = arcs_of(editing);
    if (!arcs) return std::nullopt;
    return arcs->standing_place(pointer.at, reach + reach * pointer.pixel, wants_power_ups(editing, pointer));
}

const std::vector<TracedPin>& traced_pins(const Editing& editing) {
    static const std::vector<TracedPin> none;
    ArcCache* arcs = editing.pins.empty() ? nullptr : arcs_of(editing);
    return arcs ? arcs->traced(editing.pins) : none;
}

}  // namespace apsis

#include "editor/state/time_slider.h"

#include <algorithm>
#include <set>

#include "core/level/motion/timetable.h"
#include "core/sim/tick.h"

namespace apsis {
namespace {

double slowest_cycle_among(const EntityList& entities) {
    std::set<std::string_view> wired;
    for (const Entity* wire : entities.of(kinds_of<Wire>))
        wired.insert(wire->as<Wire>()->to.begin(), wire->as<Wire>()->to.end());
    double slowest = 0;
    for (const Entity* entity : entities.of(kinds_of<Mover, Platform, Door>)) {
        const Timetable timetable(*entity);
        const bool can_move = !timetable.shuttles() || wired.contains(entity->id);
        if (can_move) slowest = std::max(slowest, timetable.seconds());
    }
    return slowest;
}

}  // namespace

int TimeSlider::span(const Level& level) const {
    // In seconds. A shorter span shows too little of a door, and on a longer one a px is more than a tenth of a second.
    constexpr double shortest = 2;
    constexpr double longest = 60;
    return chosen_span.value_or(ticks_in(std::clamp(slowest_cycle(level), shortest, longest)));
}

double TimeSlider::slowest_cycle(const Level& level) const {
    if (measured_.chunks() == level.entities().chunks()) return slowest_cycle_;
    if (!EntityList::same(measured_, level.entities(), kinds_of<Mover, Platform, Door, Wire>))
        slowest_cycle_ = slowest_cycle_among(level.entities());
    measured_ = level.entities();
    return slowest_cycle_;
}

}  // namespace apsis

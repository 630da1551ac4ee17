#pragma once

#include "core/level/motion/forecast.h"

namespace apsis {

/// Tells what an entity's own motion has done by some moment from what has carried it there. It is asked
/// about entities of the level at rest, and lasts until that changes.
class Carriers {
public:
    /// At the start, when nothing has moved.
    Carriers() = default;
    Carriers(const Forecast& forecast, double seconds);

    /// The shift of the space in which the entity's own course lies.
    Shift of(const Entity& entity) const;
    /// How long it has followed its own timetable.
    double seconds_run(const Entity& entity) const;
    /// How far that has taken it, in the world.
    Vec2 travel_of(const Entity& entity) const;

private:
    const Forecast* forecast_ = nullptr;
    double seconds_ = 0;
    std::vector<Shift> shifts_;
};

}  // namespace apsis

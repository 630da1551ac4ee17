#pragma once

#include "editor/document/document.h"

namespace apsis {

/// Tells what an entity's own motion has done by the document's moment from what has carried it there. It is asked
/// about entities of the level at rest, and lasts until that changes.
class Carriers {
public:
    explicit Carriers(const Document& document);

    /// The shift of the space in which the entity's own course lies.
    Shift of(const Entity& entity) const;
    /// How long it has followed its own timetable.
    double seconds_run(const Entity& entity) const;
    /// How far that has taken it, in the world.
    Vec2 travel_of(const Entity& entity) const;

private:
    const Forecast* forecast_;  ///< Null at tick 0.
    double seconds_;
    std::vector<Shift> shifts_;
};

}  // namespace apsis

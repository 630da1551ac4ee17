#pragma once

#include <functional>

#include "core/level/level.h"

/// Changes to where a mover goes. Each is made to a level at rest.
namespace apsis {

/// Brings it to between 0 and 1, and rounds it so finely that a wide orbit's centre does not stray.
double tidy_phase(double phase);

/// In degrees: how far a mover is at tick 0 from the middle of its swing, or a shuttle from the start of it.
double swung_at_start(const Mover& mover);

/// Makes a change to a mover's fields. Its path's first point, its ellipse's centre and its swing's middle stay where
/// they are, and so the mover goes to its new place on that course, with all that it carries.
void keep_course(Level& level, const EntityKey& mover, const std::function<void(Level&)>& change);

/// Moves a mover with its course and all that it carries.
void move_course(Level& level, const EntityKey& mover, Vec2 by);

}  // namespace apsis

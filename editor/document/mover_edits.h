#pragma once

#include "core/level/motion/family.h"
#include "core/level/motion/forecast.h"
#include "editor/document/history.h"

/// Giving things a motion, and taking it away.
namespace apsis {

/// In degrees a second: plain to see, and slow enough to run against on any planet.
constexpr double usual_spin = 30;

/// The movers whose motion a designer takes to be this entity's, from the nearest up: itself if it is one, and its own
/// movers; or with none of those, a parent that is a mover, such as an arm.
std::vector<const Entity*> movers_of(const Entity& entity, const Family& family);

/// Each gives the selection one mover of its own, between it and its parent, or uses the one that it has.
void make_spin(Edit& edit);
void make_swing(Edit& edit);
void make_follow_path(Edit& edit);

/// What is orbited.
struct OrbitCentre {
    Vec2 point;
    std::string planet;  ///< The id of what lies there, if the orbit is to go with it.
};

/// The same for a circle through where the selection is. The edit's level is posed `seconds` into that forecast.
void make_orbit(Edit& edit, const OrbitCentre& centre, const Forecast& forecast, double seconds);

/// Takes the selection off its movers, and removes those that then carry nothing. A selected mover is made still.
void stop_moving(Edit& edit);

}  // namespace apsis

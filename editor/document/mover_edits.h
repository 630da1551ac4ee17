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
/// It shuttles by a quarter turn about one end: one that lies flat lifts, and one that stands is lowered to the right.
void make_drawbridge(Edit& edit);

/// What is orbited.
struct OrbitCentre {
    Vec2 point;
    std::string planet;  ///< The id of what lies there, if the orbit is to go with it.
};

/// The same for a circle through where the selection is. The edit's level is posed `seconds` into that forecast.
void make_orbit(Edit& edit, const OrbitCentre& centre, const Forecast& forecast, double seconds);

/// A moon's orbit round a planet, at some moment.
struct SeenOrbit {
    Pose centre;        ///< It is turned as the ellipse's axes are.
    double rounds = 0;  ///< Since tick 0.
    Vec2 quarter_on;    ///< From the moon to where it is a quarter of a round later.
};

/// Nothing unless the selection is one such moon. The edit's level is posed as for `make_orbit`.
std::optional<SeenOrbit> orbit_of_selection(const Edit& edit, const Forecast& forecast, double seconds);
/// After the selected moon has been moved, gives its orbit the size and the phase that keep that centre.
void fit_orbit(Edit& edit, const SeenOrbit& orbit);

/// Takes the selection off its movers, and removes those that then carry nothing. A selected mover is made still.
void stop_moving(Edit& edit);

}  // namespace apsis

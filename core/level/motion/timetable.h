#pragma once

#include "core/level/entity.h"
#include "core/level/motion/route.h"
#include "core/level/motion/shift.h"

namespace apsis {

/// How an entity moves by itself, apart from what carries it, as a function of how long it has run. A platform, a door
/// and a button have one too, which holds for as long as nothing stalls them. Any other entity stands still.
class Timetable {
public:
    Timetable() = default;
    explicit Timetable(const Entity& entity);

    /// At zero it is no shift at all, whatever the phase.
    Shift at(double seconds) const { return Shift::about(pivot_, degrees_at(seconds), offset_at(seconds)); }
    Vec2 offset_at(double seconds) const;
    double degrees_at(double seconds) const;

    /// Whether it goes out while its wire is on, and back while that is off, as a door does.
    bool shuttles() const { return shuttles_; }
    /// For one that shuttles, how long it takes to its other end. For any other, how long the slowest of its motions
    /// takes to come round, which is zero if it has none.
    double seconds() const { return seconds_; }
    bool turns() const { return spin_ != 0 || swing_ != 0; }
    /// Holds every offset.
    const Box& offsets() const { return offsets_; }

    // Where the phase leaves these in the world, at rest.
    Vec2 path_start() const { return pivot_ - route_at_start_; }
    Vec2 ellipse_centre() const { return pivot_ - ellipse_at_start_; }

private:
    Vec2 on_route(double seconds) const;
    Vec2 on_ellipse(double seconds) const;
    double swung(double seconds) const;
    /// How far round the ellipse or the swing it is, as a unit vector.
    Vec2 round_period(double seconds) const;

    Vec2 pivot_;
    Vec2 turn_{1, 0};
    Route route_;
    Vec2 ellipse_;
    double spin_ = 0;
    double swing_ = 0;
    double period_ = 1;
    double phase_ = 0;
    bool shuttles_ = false;
    double seconds_ = 0;
    Vec2 route_at_start_;
    Vec2 ellipse_at_start_;
    double swung_at_start_ = 0;
    Box offsets_ = Box::around({}, 0);
};

}  // namespace apsis

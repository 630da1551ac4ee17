#pragma once

#include "apsis/box.h"
#include "core/level/kinds/mechanisms.h"

namespace apsis {

/// A mover's path with its times, so that any moment of it is found at once. Offsets are from the path's first point.
class Route {
public:
    Route() = default;
    /// `turn` is the entity's, since a path is in its own space.
    Route(const Mover& mover, Vec2 turn);

    /// Round and round. The seconds may be negative.
    Vec2 offset_at(double seconds) const;

    /// Zero if it goes nowhere.
    double cycle_seconds() const { return cycle_seconds_; }
    /// Until it first comes to the path's last stop.
    double seconds_out() const { return seconds_out_; }
    /// Of every offset.
    Box bounds() const;

private:
    /// From one stop to the next.
    struct Leg {
        Points line;
        std::vector<double> along;  ///< How far each point is from the first, in px.
        double start_seconds = 0;
        double seconds = 0;
    };

    void add_leg(Points line, const Mover& mover);

    std::vector<Leg> legs_;
    Easing easing_ = Easing::none;
    double cycle_seconds_ = 0;
    double seconds_out_ = 0;
};

}  // namespace apsis

#pragma once

#include <optional>

#include "core/sim/gravity/gravity_field.h"
#include "core/sim/terrain/edge.h"

namespace apsis {

/// How a walker is built, and what it can get over.
struct Gait {
    double radius = 0;
    double half_axis = 0;
    double slope_cos = 0;  ///< Of the steepest slope that it stands on.
    double slope_sin = 0;
    double step_height = 0;

    Gait() = default;
    Gait(double body_radius, double height, double max_slope, double step);

    bool stands_on(Vec2 normal, Vec2 up) const {
        constexpr double rounding_noise = 1e-6;  // So that a slope of exactly the limit is stood on.
        return dot(normal, up) >= slope_cos - rounding_noise;
    }
    bool is_filled_by(const Capsule& body) const { return body.half_axis == half_axis && body.radius == radius; }
    /// How far from its centre it may need to feel the ground, apart from how far it moves.
    double reach() const {
        constexpr double radii = 2.5;  // Its own, one more for getting over a step, and a half to spare.
        return half_axis + radii * radius + step_height;
    }
};

/// A capsule that walks on any shape under any gravity. It is moved by sweeps, never by forces.
struct Walker {
    Capsule body;   ///< Smaller than its gait's only while it has turned or grown where there is no room.
    Vec2 velocity;  ///< Against the frame of its source.
    SourceIndex source = no_source;
    double weight = 0;               ///< The strength of the gravity where it is, in px/s².
    std::optional<Contact> support;  ///< What it stands on.
    double speed = 0;                ///< Along the ground, toward its right hand. It means nothing in the air.
    int hanging_ticks = 0;           ///< For how long ground that it cannot stand on has kept it from falling.
    FrameIndex carrier =
        no_frame;  ///< The frame in which it has made its own move, and which carries it for that tick.

    bool grounded() const { return support.has_value(); }
};

}  // namespace apsis

#pragma once

#include "core/level/level.h"
#include "core/scene/shapes.h"

namespace apsis {

struct Moment;

/// How a wire runs: from each of its buttons to a hub, and on from there to each target.
struct WireRoute {
    Vec2 hub;
    PointLists strands;  ///< Empty if none of its ends exists.
};

/// At a moment of a run, its ends are where they have been carried, and so in all that follows.
WireRoute route_of(const Wire& wire, const Level& level, const Moment* moment = nullptr);
/// A box that holds the route, and is far quicker to find.
Box reach_of(const Wire& wire, const Level& level, const Moment* moment = nullptr);

/// The S-curve that a wire takes between two points.
Points wire_curve(Vec2 from, Vec2 to);

/// An arrow from a teleport pad to its target.
void draw_pad_link(Shapes& shapes, const Entity& entity, const Level& level, double opacity,
                   const Moment* moment = nullptr);

/// With `labelled`, the hub tells its logic, invert and delay.
void draw_wire(Shapes& shapes, const Entity& entity, const Level& level, bool lit, bool labelled,
               const Moment* moment = nullptr);

}  // namespace apsis

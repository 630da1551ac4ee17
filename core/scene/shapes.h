#pragma once

#include "apsis/shapes.h"

namespace apsis {

Fill filled(PointLists rings, Color color);

/// Adds a small polygon with a smooth edge.
void add_polygon(Shapes& shapes, Points ring, Color color);
void add_arrow(Shapes& shapes, Vec2 from, Vec2 to, double head, const Pen& pen);
void fade(Shapes& shapes, double opacity);

}  // namespace apsis

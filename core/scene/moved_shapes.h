#pragma once

#include "core/level/motion/shift.h"
#include "core/scene/shapes.h"

namespace apsis {

inline bool is_no_move(const Shift& shift) {
    return shift.pose.position == Vec2{} && shift.pose.turn == Vec2{1, 0};
}

/// The shapes, moved rigidly. Labels stay upright, and a backdrop stays as it is.
Shapes moved_shapes(Shapes shapes, const Shift& shift);

/// What the rings of a moved shape were made from. They are new in each frame, but a renderer can keep the triangles
/// of these.
struct RingsAtRest {
    std::shared_ptr<const PointLists> rings;
    Shift shift;
};

/// Null for rings that have not been moved. It lasts as long as they do.
const RingsAtRest* rest_of(const std::shared_ptr<const PointLists>& rings);

}  // namespace apsis

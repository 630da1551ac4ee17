#pragma once

#include <span>

#include "apsis/vec2.h"

namespace apsis {

/// Whether a fan of triangles from any of its points covers the ring.
bool is_convex_ring(std::span<const Vec2> ring);

/// Three points a triangle, covering the rings less their holes. Rings may touch and cross, and are filled by the
/// odd-even rule. No corner lies in the middle of another triangle's side, so no crack shows at any angle. Rings with a
/// point that is not finite give nothing.
Points swept_triangles(const PointLists& rings);

}  // namespace apsis

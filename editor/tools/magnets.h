#pragma once

#include "editor/tools/editing.h"

/// Snapping to the points and edges of other things.
namespace apsis {

struct Magnet {
    Vec2 pull;  ///< The move that makes the contact.
    Vec2 at;    ///< Where that is.
};

/// The corners of an entity, or the middle or ends of one that is round.
Points snap_points_of(const Entity& entity, const Level& level);

/// The least move that brings one of the points onto a point of something that is shown, or failing that onto an edge.
/// Along an edge it also moves by as much of `drift` as it can, which keeps it on the grid. What a gesture is
/// changing attracts nothing.
std::optional<Magnet> magnet_near(const Editing& editing, const Pointer& pointer, std::span<const Vec2> points,
                                  Vec2 drift = {});

void draw_magnet(Shapes& shapes, const std::optional<Magnet>& magnet, double pixel);

}  // namespace apsis

#pragma once

#include "core/scene/art/outfit.h"
#include "core/scene/shapes.h"

/// Lays one frame of a skin over a collision shape.
namespace apsis {

/// What a skin is laid over.
struct SkinBody {
    TurnedBox box;             ///< Its own top is its head.
    bool stands = false;       ///< The pivot lies at its feet, and not at its centre.
    double facing = 0;         ///< +1 toward its right hand, -1 toward its left, and 0 if it has no front.
    PointLists outline;        ///< What a stretched or sliced skin is cut to, if not the box.
    bool has_one_row = false;  ///< A sliced skin is not repeated downward, as spikes would not be.
};

/// In a frame's own pixels.
Vec2 pivot_in(const Skin& skin, Vec2 frame_size, bool stands);

/// Adds at most nine pictures, however large the body is.
void draw_skin_frame(Shapes& shapes, const Outfit& outfit, const Still& still, const SkinBody& body, Color tint);

/// The part of a picture that lies in some rings. Nothing if none does.
std::optional<Picture> cut_picture(Picture picture, const PointLists& rings);

}  // namespace apsis

#pragma once

#include "apsis/shapes.h"
#include "core/analysis/posed_trail.h"
#include "core/scene/moment.h"

namespace apsis {

/// In screen px. Finer detail would not show, and a long run has many points.
constexpr double shortest_trail_segment = 3;

/// On a trail and in the Timeline.
Color color_of_mark(EventType type);

FramePoses frame_poses_at(const Moment& moment);

void add_trail_mark(Shapes& shapes, EventType type, Vec2 at, double pixel);
Shapes draw_posed_trail(PosedTrail posed, const Pen& pen);

/// The line that the player took, broken where it died or teleported, and dashed from one carrier to the next. `pixel`
/// is the size in the world of a screen px.
Shapes draw_plain_trail(const Trail& trail, const Pen& pen, double pixel, const FramePoses& poses);

/// The same, with a mark at each jump, landing, death and win.
Shapes draw_marked_trail(const Trail& trail, const Pen& pen, double pixel, const FramePoses& poses);

}  // namespace apsis

#pragma once

#include "core/scene/art/wardrobe.h"
#include "core/scene/moment.h"
#include "core/scene/shapes.h"

/// The player in its skin. In each of these the wear has an outfit.
namespace apsis {

/// `up` is where its head points, which eases after the body's.
void draw_player_skin(Shapes& shapes, const Wear& wear, const Moment& moment, Vec2 up);
/// Its last death, where that happened, until it has played once.
void draw_player_death(Shapes& shapes, const Wear& wear, const Moment& moment);
/// A body that died there some seconds ago. It adds nothing once that has played.
void draw_dying(Shapes& shapes, const Wear& wear, double seconds, const Pose& pose, double facing,
                const Player& tuning);
/// As it stands outside a run, with its centre at the pose.
void draw_idle_player(Shapes& shapes, const Wear& wear, const Pose& pose, const Player& tuning);

}  // namespace apsis

#pragma once

#include "apsis/drawing.h"
#include "apsis/loaded.h"
#include "core/play/play_scene.h"

namespace apsis {

/// A scene of the level that the stage shows, with a credit for each part, as a game sees it.
Drawing credited_drawing(Scene scene, const Credits& credits, const Settings& settings,
                         const std::shared_ptr<const Stage>& stage);

/// The same for all that a camera sees of a moment of play. It fails for a camera that is not valid.
Loaded<Drawing> credited_view(const std::shared_ptr<const Stage>& stage, const Camera& camera, const Moment& moment,
                              const PlayerLook& player, const CameraTrim& trim = {});

}  // namespace apsis

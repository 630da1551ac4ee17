#pragma once

#include "core/analysis/recording.h"
#include "core/scene/creature.h"
#include "core/scene/stage.h"

namespace apsis {

/// What shows of the player that is no part of the simulation's state.
struct PlayerLook {
    const Creature& creature;
    double aim = 0;  ///< A world angle, in degrees.
    Gun gun = Gun::red;
    const Trail* trail = nullptr;  ///< Where it has been, if that is to show.
};

/// What a view of play shows besides the sky, the level and the player. The defaults are what a game shows.
struct PlaySceneOptions {
    bool wires = true;
    bool gravity = false;        ///< Faint arrows, behind the level.
    bool debug = false;          ///< Contacts, velocities and the like, in front of all.
    bool dots = false;           ///< Where too much is in view to draw quickly, what is small is drawn as dots.
    bool camera_guides = false;  ///< What moves a tuned camera. Only the editor's play draws them.
    double ui_scale = 1;         ///< Enlarges the arrows' spacing, the trail's marks and the debug overlay.
};

/// What the camera's way of following does to the picture.
struct CameraTrim {
    Vec2 player_nudge;    ///< See PixelSnap.
    Vec2 backdrop_drift;  ///< See `drifted_backdrop`.
};

/// A moment of play as a camera sees it, for the editor, the game and the runtime. From the back: the backdrop,
/// gravity's arrows, the level, its wires, the trail, the equipment, the player, and the debug overlay. The stage shows
/// the moment's level. Credits are only for what a game shows, and so not for arrows, dots, a trail or the overlay.
Scene compose_play_scene(const Stage& stage, const Camera& camera, const Moment& moment, const PlayerLook& player,
                         const PlaySceneOptions& options, const CameraTrim& trim = {}, Credits* credits = nullptr);

/// The player and its equipment. With no outfit to wear it is the built-in creature.
Shapes draw_player(const Moment& moment, const PlayerLook& player, const Wear& wear = {});

/// Adds the same to a scene, moved by `nudge`.
void add_player(Scene& scene, const Moment& moment, const PlayerLook& player, const Wear& wear, Vec2 nudge,
                Credits* credits);

/// The player at a moment that is shown by itself, as on a timeline, with no creature that has followed the run.
Shapes draw_still_player(const Moment& moment, const Wear& wear = {});

}  // namespace apsis

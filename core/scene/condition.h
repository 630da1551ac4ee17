#pragma once

#include <optional>

#include "apsis/box.h"

namespace apsis {

/// What a look takes from the level round its entity.
struct LookContext {
    Vec2 up;                ///< Against the gravity at its middle. Zero where nothing pulls, or that is not known.
    bool is_key = false;    ///< It is a pickup that a wire starts at.
    bool has_lock = false;  ///< It is a door that is wired to a key.

    bool operator==(const LookContext&) const = default;
};

/// What play has done to an entity. The default is how it looks in the editor.
struct Condition {
    Vec2 offset;               ///< Of a button, a door, a platform, or a ledge that shakes.
    bool lit = false;          ///< A button, door or mover that is on, the checkpoint that counts, or an angry enemy.
    bool dimmed = false;       ///< What a wire has switched off, or a goal that waits for pickups.
    bool gone = false;         ///< What is taken, dead or crumbled, or is seen only in the editor.
    bool in_game = false;      ///< It is drawn for a player, and not for editing.
    double seconds = 0;        ///< For what bobs and waves.
    std::optional<Pose> pose;  ///< Of a prop or an enemy.
    double facing = 1;
    Box area{{-Box::endless, -Box::endless}, {Box::endless, Box::endless}};  ///< What is outside may be left out.
    double cracked = 0;        ///< From 0 to 1: how near a ledge that has been stood on is to crumbling.
    bool will_return = false;  ///< It is a ledge that has gone only for a while.
    LookContext situation;
    /// How long ago it came into the state that its skin shows. Nothing if it has been in that all along.
    std::optional<double> seconds_in_state;
    bool can_be_shot = false;  ///< It is an enemy in a run, and the player has a gun.
};

}  // namespace apsis

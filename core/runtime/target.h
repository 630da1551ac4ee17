#pragma once

#include "core/runtime/deeds.h"

namespace apsis {

/// The body that a command is done to: the player, a puppet, an enemy or a prop.
struct Target {
    const Entity* entity = nullptr;  ///< Null for the player.
    Walker* walker = nullptr;        ///< Null for a prop.
    PlayerState* player = nullptr;   ///< Of the player, or of a puppet.
    Puppet* puppet = nullptr;
    int enemy = -1;
    PropIndex prop = no_prop;
    bool is_dead = false;
};

/// Each refuses anything else.
Target target_of(const Doing& doing);
Target living_target_of(const Doing& doing);

/// Refuses one that is too fast.
void check_speed(Vec2 velocity);
/// It is measured in the world.
void give_velocity(const CompiledLevel& compiled, DynamicState& dynamic, const Target& target, Vec2 velocity);

}  // namespace apsis

#pragma once

#include "core/sim/state.h"

/// What the stick does to the player's speed.
namespace apsis {

/// On the ground: speeds up, stops, turns, or slides after a fast landing.
void steer_on_ground(PlayerState& player, double move, double grip, const Player& tuning);

/// In the air: the sideways speed after one tick of steering, or of drag.
double steered_in_air(double sideways, double move, const Player& tuning);

/// Turns the velocity of impact into a speed along the ground, and perhaps a slide. It is the player's own speed that
/// makes it slide: dropping onto a fast platform does not.
void touch_down(PlayerState& player, Vec2 ground_velocity, const Player& tuning);

}  // namespace apsis

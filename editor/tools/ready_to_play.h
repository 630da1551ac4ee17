#pragma once

#include "editor/tools/editing.h"

namespace apsis {

/// Sets a planet or a line well so that it plays well at once, and is no trap, wherever it is put: solid, with no
/// falloff, strong enough to bring the player's running jump down, with a range that a full jump or the air moves after
/// it can leave, and with a priority above every source that reaches into that range. A level's only gravity has
/// nothing to hand the player over to, so it pulls everywhere, at the priority that a level's own would have.
void make_ready_to_play(Entity& entity, const Level& level);

/// Resizes a well so that it plays as it did: its range keeps its distance from the surface, and one
/// that is ready to play pulls harder if it has become small enough to orbit.
void set_radius(Entity& entity, double radius, const Level& level);

/// The source colour that the level uses least.
std::string unused_source_color(const Level& level);

/// The level's tuning, or the default one if that has errors and cannot be simulated.
Player playable_tuning(const Level& level);

/// The pull that a jump is likely to be made under: the level's own, or a well's default.
double usual_gravity(const Level& level);

}  // namespace apsis

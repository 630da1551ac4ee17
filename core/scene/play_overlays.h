#pragma once

#include "core/scene/stage.h"

namespace apsis {

/// Whether the level gives the player anything to aim at.
bool can_grapple(const CompiledLevel& compiled, const State& state);
bool can_shoot(const CompiledLevel& compiled, const State& state);

/// The aim, and the grapple's beam or what it would grab.
Shapes draw_equipment(const Moment& moment, double aim, Gun gun);
Shapes draw_shots(const Moment& moment);

/// Contacts, the foot sensor's count, velocities, the dominant source, the player's moves, each button's travel and
/// each ledge's time. `pixel` is the size in the world of one px on screen.
Shapes draw_debug(const Moment& moment, double pixel);

}  // namespace apsis

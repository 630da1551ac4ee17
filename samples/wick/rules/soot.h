#pragma once

#include "rules/helpers.h"

/// The game's own creature. It is a marker in the editor, and here a walker that the player's controller moves.
namespace wick {

/// Makes a walker of each Soot that is not one yet, and follows a designer's change to its speed.
void wake_soots(Simulation& level);
/// Each patrols between walls, drops and thorns. While it sees Wick, it gives chase, and jumps what is in its way.
void steer_soots(Simulation& level);
bool sees_wick(const Simulation& level, std::string_view id);

}  // namespace wick

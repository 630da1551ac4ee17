#pragma once

#include "core/level/level.h"

/// Art changes no run, so whatever is known of a level's runs holds for it in any look.
namespace apsis {

/// With no art, and no entity or face that names any.
Level without_art(Level level);

/// Whether the two are the same but for that. It costs what differs.
bool same_but_for_art(const Level& a, const Level& b);

}  // namespace apsis

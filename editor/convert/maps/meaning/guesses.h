#pragma once

#include "editor/convert/maps/meaning/choices.h"

namespace apsis {

/// Lists all that there is to choose for, with a guess for each.
ImportChoices guess_choices(const ForeignGame& game);

/// The player for the game: `usual`, small enough to get wherever the game's own does, and with the chosen tuning.
Player player_for(const ForeignGame& game, const ImportChoices& choices, Player usual);

}  // namespace apsis

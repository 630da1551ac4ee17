#pragma once

#include "editor/convert/maps/meaning/choices.h"

/// A game as one level that needs no other file of ours: `read_game`, then `guess_choices`, then `build_level`.
namespace apsis {

struct Imported {
    Level level;
    Names dropped;
    Names warnings;
};

/// All its maps are rooms of that. It fails if the level would pass a limit of the format.
Result<Imported> build_level(const ForeignGame& game, const ImportChoices& choices, const WorkProgress& progress = {});

}  // namespace apsis

#pragma once

#include "editor/convert/maps/meaning/choices.h"

namespace apsis {

/// The places of some of a game's maps, in order.
using MapPlaces = std::vector<std::size_t>;

/// The maps that are the rooms of each level, in playing order.
std::vector<MapPlaces> levels_in(const ForeignGame& game, const ImportChoices& choices);

}  // namespace apsis

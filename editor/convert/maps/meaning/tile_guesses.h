#pragma once

#include "editor/convert/maps/meaning/choices.h"

namespace apsis {

/// One for each tile layer, value and class of tiles, and for each layer with objects that no kind is guessed for.
/// Names and properties are asked first, and then what the starts stand on.
std::vector<TileChoice> guess_tiles(const ForeignGame& game, const std::vector<KindChoice>& kinds);

}  // namespace apsis

#include "editor/convert/maps/foreign_game.h"

namespace apsis {

void ForeignGame::count_tile() {
    ++tiles;
    if (tiles > most_tiles) throw Refusal("it has more tiles than the limit of 4,000,000.");
}

void ForeignGame::count_object() {
    ++objects;
    if (objects > most_objects) throw Refusal("it has more objects than the limit of 250,000.");
}

}  // namespace apsis

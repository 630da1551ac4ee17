#pragma once

#include "editor/convert/maps/meaning/labels.h"

/// Where a map's player starts, and what there is to stand on there. All is in the map's px.
namespace apsis {

/// The box of the first thing that becomes that kind, be it an object or a tile.
std::optional<Box> first_of_kind(const ForeignMap& map, const Meanings& meanings, std::string_view kind);

inline std::optional<Box> start_in(const ForeignMap& map, const Meanings& meanings) {
    return first_of_kind(map, meanings, "spawn");
}

/// The cells of the game's first layer of ground, or else of any tiles. Zero if it has none.
Vec2 cell_of(const ForeignGame& game, const Meanings& meanings);

/// How some tiles or shapes lie about a start.
struct StartFooting {
    double drop = Box::endless;  ///< From its feet to the nearest of them below.
    bool buries = false;         ///< One of them lies over its middle, as a background does.
};

struct StartFootings {
    std::map<std::string, StartFooting>
        by_choice;           ///< By the names of the TileChoices that lie in line with the start.
    StartFooting of_things;  ///< Of objects that can be stood on already.
};

StartFootings footings_of(const Box& start, const ForeignMap& map, const Meanings& meanings);

}  // namespace apsis

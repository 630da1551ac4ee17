#pragma once

#include "core/math/box_tree.h"
#include "editor/convert/maps/building/hatches.h"
#include "editor/convert/maps/building/things.h"

namespace apsis {

/// One of a level's maps, and what has to be known of it as a whole to make any of its objects.
struct MapInLevel {
    const ForeignMap* map = nullptr;
    Placement placement;
    std::string prefix;        ///< Of its entities' ids.
    std::optional<Box> start;  ///< In the map's px.
    Routes routes;
    Hatches hatches;
    std::vector<const ForeignLayer*> pictured;  ///< The layers with pictures that are there to be seen.
    BoxTree pictures;                           ///< Where those lie, in the map's px.
};

MapInLevel map_in_level(const ForeignMap& map, const Placement& placement, const Meanings& meanings, SkinMaker& skins);

ThingOptions options_for(const ForeignObject& source, const ForeignLayer& layer, const MapInLevel& in,
                         const Meanings& meanings);

}  // namespace apsis

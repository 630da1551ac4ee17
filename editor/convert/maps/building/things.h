#pragma once

#include "editor/convert/maps/building/skin_maker.h"
#include "editor/convert/maps/meaning/routes.h"

namespace apsis {

/// From a map's px to its level's.
struct Placement {
    double scale = 1;
    Vec2 shift;

    Vec2 of(Vec2 point) const { return point * scale + shift; }
    /// It refuses one that would reach past the limit on coordinates.
    ForeignObject of(ForeignObject object) const;
};

/// How one object is to be made.
struct ThingOptions {
    std::string kind;           ///< As `Meanings::kind_of` gives it.
    std::string skin_name;      ///< See `SkinMaker::dress`.
    bool hides_ground = false;  ///< The map has pictures that show where its ground is.
    bool is_outline = false;    ///< The player is inside it, so only its outline is ground.
    double opacity = 1;         ///< Its layer's.
    std::string tint;
    std::optional<ForeignRoute> route;  ///< In the level's px.
};

/// What an object in the level's px becomes. The first has its name and properties. None has an id or a layer yet.
std::vector<Entity> entities_for(const ForeignObject& source, const ThingOptions& options, const Settings& settings,
                                 SkinMaker& skins);

}  // namespace apsis

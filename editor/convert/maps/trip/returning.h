#pragma once

#include "editor/convert/maps/trip/tiled_objects.h"

namespace apsis {

/// A map that Apsis exported, on its way back. It throws a Refusal where what the map carries has been spoiled.
class Returning {
public:
    Returning(const ForeignMap& map, Notes& dropped);

    /// Where the map's corner is in the level.
    Vec2 origin() const { return origin_; }
    /// The id that an object or a tile layer had; empty if it is new.
    static std::string id_in(const Properties& properties);

    /// Each takes references that are entities' ids already.
    Settings edited_settings(const Properties& properties) const;
    /// For an object that has a `kind_meant`, in the level's coordinates.
    Entity entity(ForeignObject object) const;
    /// For a tile layer that has an id. The layers that are stacked on it are taken with it.
    Entity tiles(const ForeignLayer& layer, const Properties& properties) const;
    /// Whether another layer takes it so.
    bool is_stacked(const ForeignLayer& layer) const;

    /// The level that has been built, with each value that equals its type's default following that again.
    static Level with_types_followed(const Level& built);

private:
    TileFace face_from(const ForeignLayer& layer, int face) const;

    const ForeignMap& map_;
    Notes& dropped_;
    Settings settings_;
    std::string pictures_;
    Vec2 origin_;
    std::map<std::string, std::pair<const ForeignLayer*, Entity>> tile_layers_;
};

}  // namespace apsis

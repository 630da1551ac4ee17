#pragma once

#include "editor/convert/maps/tiled/map_tilesets.h"

namespace apsis {

/// Reads objects through their templates, tiles and classes, and gives the game the templates.
class TiledObjectReader {
public:
    TiledObjectReader(TiledReading& reading, SharedTilesets& shared) : reading_(reading), shared_(shared) {}

    /// `tilesets` are those of `file`, in which the object is.
    ForeignObject read(const ForeignFile& file, MapTilesets& tilesets, Node node);

private:
    /// An object or one of its templates.
    struct Link {
        const ForeignFile* file;
        MapTilesets* tilesets;
        Node node;
    };

    /// The object's templates, from the furthest, and then itself.
    std::vector<Link> chain_to(const Link& object);
    ForeignObject merged(std::span<const Link> chain);
    void take_text_look(ForeignObject& object, Node text);
    void take_tile(ForeignObject& object, const FoundTile& found);

    TiledReading& reading_;
    SharedTilesets& shared_;
    std::map<std::string, MapTilesets> tilesets_of_templates_;
};

}  // namespace apsis

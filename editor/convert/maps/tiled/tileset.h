#pragma once

#include "editor/convert/maps/tiled/tiled_reading.h"

namespace apsis {

struct TiledTile {
    int number = 0;
    TileFace face;  ///< With its size and offset in px.
    std::string type;
    Names other_classes;  ///< Its collision shapes', and its tileset's.
    TiledValues shared;   ///< The properties of its tileset and its collision shapes, which all others lie over.
    TiledValues own;
};

/// One of Tiled's tilesets. A tile is read when it is first asked for, and its animation then joins the game's art.
class TiledTileset {
public:
    /// `home` tells it from other tilesets of its name, in words.
    TiledTileset(TiledReading& reading, ForeignFile file, Node node, std::string home);
    TiledTileset(const TiledTileset&) = delete;
    TiledTileset& operator=(const TiledTileset&) = delete;

    const TiledTile& tile(int number);
    FaceSource source_of(const TiledTile& tile) const;

    Node node() const { return node_; }
    const std::string& name() const { return name_; }
    /// For the names of its art: the plain one, and the one for when another tileset has taken that.
    std::array<std::string, 2> labels() const { return {name_, name_ + " in " + home_}; }
    /// Those that it says more of.
    const std::map<std::int64_t, Node>& listed() const { return listed_; }

    /// Its `image` is empty for a collection of pictures.
    const Tiles& sheet() const { return sheet_; }
    /// A tile's column and row in the sheet.
    Vec2 place_of(int number) const;
    bool has_in_sheet(int number) const { return number < count_; }

    /// The point of a tile object that its x and y give, in shares of its size.
    Vec2 anchor() const;
    /// Whether a tile in a layer is drawn at the size of a cell, and not at its own.
    bool fits_grid() const { return node_["tilerendersize"].text() == "grid"; }
    /// What a tile is scaled by to be drawn in a box of that size, in whose middle it lies.
    Vec2 scale_in(const TiledTile& tile, Vec2 box) const;

private:
    void read_sheet();
    Node listing_of(int number) const;
    TileFace picture_of(int number);
    void add_collision(TiledTile& tile);
    void add_animation(TiledTile& tile);
    void drop(const std::string& what) const;

    TiledReading& reading_;
    ForeignFile file_;
    Node node_;
    std::string name_;
    std::string home_;
    TiledValues values_;
    std::string tag_;  ///< See FaceSource::tileset_of.
    Tiles sheet_;
    int columns_ = 1;
    std::int64_t count_ = 0;
    std::map<std::int64_t, Node> listed_;
    std::map<int, TiledTile> tiles_;
};

}  // namespace apsis

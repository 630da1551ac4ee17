#pragma once

#include <functional>

#include "core/level/level.h"

/// Operations on a tile layer. One that would pass a limit leaves the layer as it was.
namespace apsis {

/// What is painted: faces that name their pictures by absolute paths, at cells counted from the top left of the stamp.
struct TileStamp {
    struct Part {
        Cell cell;
        TileFace face;
        Flips flips;

        bool operator==(const Part&) const = default;
    };

    std::vector<Part> parts;
    Cell size{1, 1};

    bool operator==(const TileStamp&) const = default;
    TileStamp mirrored(bool across) const;
    TileStamp turned_clockwise() const;
};

/// The cells from one corner to the other; none if they are more than a layer can hold.
std::vector<Cell> cells_between(Cell a, Cell b);
/// The cells that are joined to `start` by their sides and hold what it does, as far as the edges of an area.
std::vector<Cell> cells_like(const TileMap& map, Cell start, Cell first, Cell last);

/// Replaces what is in the cells with the stamp, repeated from `anchor`. An empty stamp erases. Where a face shows the
/// same as one that the layer has, it keeps the layer's collision.
void paint_tiles(Tiles& tiles, const Settings& settings, std::vector<Cell> cells, const TileStamp& stamp, Cell anchor);
/// What the cells from one corner to the other hold.
TileStamp stamp_of(const Tiles& tiles, const Settings& settings, Cell a, Cell b);

/// The face for one tile of the layer's picture, and how many tiles a picture of that size has.
TileFace sheet_face(const Tiles& tiles, const Settings& settings, Cell cell);
Cell sheet_size(const Tiles& tiles, Vec2 picture);
/// The face as the layer has it, with the collision that it has been given there.
TileFace face_in(const Tiles& tiles, const Settings& settings, const TileFace& face);
/// The same for each part of a stamp.
std::vector<TileFace> faces_in(const Tiles& tiles, const Settings& settings, const TileStamp& stamp);
/// Changes how the stamp's faces collide, in the stamp and wherever they are placed in the layer.
void change_faces(Tiles& tiles, const Settings& settings, TileStamp& stamp,
                  const std::function<void(TileFace&)>& change);

}  // namespace apsis

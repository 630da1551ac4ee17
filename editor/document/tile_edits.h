#pragma once

#include <cstdint>
#include <functional>

#include "core/level/level.h"
#include "editor/document/cell_sets.h"
#include "editor/document/tile_stamp.h"

/// Operations on a tile layer. One that would pass a limit leaves the layer as it was.
namespace apsis {

enum class TileTurn { flip_across, flip_down, clockwise, anticlockwise };

/// Where a cell of a box of this size goes, counted from the top left; and the size that the box then has.
Cell turned(Cell cell, Cell size, TileTurn turn);
Cell turned_size(Cell size, TileTurn turn);
TileStamp turned(const TileStamp& stamp, TileTurn turn);

/// Whether two faces are the same tile of a palette, however each collides or is animated: the same picture, or with
/// none the same terrain, or else the same colour.
bool is_same_tile(const TileFace& a, const TileFace& b);

/// A stamp that is made ready for one layer. Where a face is a tile that the layer has, it keeps the layer's collision.
class TileBrush {
public:
    /// It repeats the stamp from `anchor`. With a seed, each cell instead takes one of the stamp's cells at random,
    /// and always the same one. An empty stamp erases.
    TileBrush(const Tiles& tiles, const Settings& settings, const TileStamp& stamp, Cell anchor,
              std::optional<std::uint64_t> seed = {});

    /// The cells that one touch covers.
    Cell size() const { return seed_ ? Cell{1, 1} : size_; }
    /// `map` is the layer's, or one that this brush has painted from that. Nothing if it would pass a limit.
    std::optional<TileMap> painted(const TileMap& map, const CellSet& cells) const;

private:
    std::span<const PlacedTile> tiles_for(Cell cell) const;

    TileMap pattern_;  ///< Its palette is the layer's, and then what the stamp adds.
    Cell size_;
    Cell anchor_;
    std::optional<std::uint64_t> seed_;
    CellSet choices_;
};

void set_tile_map(Level& level, const EntityKey& layer, const TileMap& map);

/// What the cells hold, where it lies, with the faces of a stamp.
TileMap tiles_in(const Tiles& tiles, const Settings& settings, const CellSet& cells);
/// The same as a stamp of the box round the cells.
TileStamp stamp_of(const Tiles& tiles, const Settings& settings, const CellSet& cells);

/// The face for one tile of the layer's picture, and how many tiles a picture of that size has.
TileFace sheet_face(const Tiles& tiles, const Settings& settings, Cell cell);
Cell sheet_size(const Tiles& tiles, Vec2 picture);

/// A face of the layer as a stamp has it, with its picture's absolute path.
TileFace face_for_stamp(const Tiles& tiles, const Settings& settings, TileFace face);
/// A stamp's faces, each with the collision and the animation that the layer has given it.
std::vector<TileFace> faces_in(const Tiles& tiles, const Settings& settings, std::vector<TileFace> faces);
/// Changes the stamp's faces, in the stamp and wherever they are placed in the layer.
void change_faces(Tiles& tiles, const Settings& settings, TileStamp& stamp,
                  const std::function<void(TileFace&)>& change);

}  // namespace apsis

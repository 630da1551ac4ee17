#pragma once

#include <cstdint>
#include <functional>

#include "core/level/art/art.h"

namespace apsis {

/// What a cell holds, or what is looked for in one: a bit for each of a layer's terrains, after these.
using TerrainMask = std::uint64_t;

namespace terrain_bits {
constexpr TerrainMask outside = 1;  ///< The cell lies past the box round the layer's tiles and its extent.
constexpr TerrainMask plain = 2;    ///< A solid tile that was placed by hand.
constexpr TerrainMask shaped = 4;   ///< A slope or a half block, which shows a tile set cut to its shape.
constexpr int reserved = 3;
}  // namespace terrain_bits

/// One of the terrains in a layer's palette, or a set whose rules the layer takes.
struct LayerTerrain {
    std::string name;
    const TileSet* set = nullptr;  ///< Null if the art lacks it.
    TerrainMask bit = 0;
    bool has_sheet = false;  ///< Its own picture is there.
    bool is_drawn = false;   ///< By its tiles or by rules. Otherwise its faces keep their plain look.
};

/// What one face of the palette is to the tile sets.
struct FaceTerrain {
    TerrainMask bit = 0;
    int terrain = -1;                   ///< Which one draws it, in place of its own look; -1 for none.
    const TileSet* cut_from = nullptr;  ///< For one that is shaped.
    bool needs_marks = false;           ///< It is drawn as plain ground, but is ice, a conveyor or deadly.

    bool is_chosen() const { return terrain >= 0; }
};

/// Which tile set each face of a layer takes. The layer and the art must outlive it.
class LayerTerrains {
public:
    static constexpr int most_terrains = 64 - terrain_bits::reserved;  ///< Any more keep their plain look.
    using HasSheet = std::function<bool(const TileSet&)>;

    LayerTerrains(const Tiles& tiles, const ByName<TileSet>& sets, const HasSheet& has_sheet);

    /// Whether a tile set chooses any picture.
    bool any() const { return any_; }
    const std::vector<LayerTerrain>& all() const { return terrains_; }
    FaceTerrain of(int face) const { return faces_.empty() ? FaceTerrain{} : faces_[face]; }
    /// The set that shows the face, whole or cut. Null if it has its own look.
    const TileSet* set_of(int face) const;
    TerrainMask mask_of(const Names& names) const;
    /// A terrain, and those that are drawn by its rules.
    TerrainMask ruled_by(const LayerTerrain& terrain) const;
    /// In cells. What lies past it is outside.
    const Box& box() const { return box_; }
    /// Whether rules are tried only within that box.
    bool has_extent() const { return has_extent_; }
    /// Whether the rule is on, and the layer has its option if it needs one.
    bool tries(const TileRule& rule) const;

private:
    /// Its place in the list, to which it is added if need be; -1 if that is full.
    int place_of(const std::string& name, const ByName<TileSet>& sets, const HasSheet& has_sheet);

    std::vector<LayerTerrain> terrains_;
    std::vector<FaceTerrain> faces_;
    Box box_;
    bool has_extent_;
    Names options_;
    bool any_ = false;
};

}  // namespace apsis

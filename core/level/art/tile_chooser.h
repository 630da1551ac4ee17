#pragma once

#include "core/level/art/rule_matcher.h"
#include "core/level/art/tile_joins.h"

namespace apsis {

/// Chooses the pictures of a layer's terrains from each cell's neighbours. Nothing that it chooses is stored, and it
/// costs only the cells that it is asked about. The map and the terrains must outlive it.
class TileChooser {
public:
    static constexpr std::size_t most_rules = 1024;  ///< Of all the tile sets in one layer.

    TileChooser(const TileMap& map, const LayerTerrains& terrains);

    /// How far past the layer's box a chosen one can lie, in cells.
    double overhang() const { return overhang_ + pattern_reach_; }
    /// Those that may reach into an area, which is given in cells, from the back. It stops soon after it has `most`.
    std::vector<ChosenTile> within(const Box& area, std::size_t most) const;

private:
    /// A terrain whose sheet is there.
    struct Drawer {
        const TileSet* set;
        TerrainMask bit;
        TerrainMask joined;  ///< What it shows no edge against, itself too.
        TerrainMask ruled;   ///< Whose joining tiles are left out where one of its rules stops.
        JoinTable table;
        int depth;
        std::vector<RuleMatcher> rules;
    };

    /// The windows in which anything may be chosen, by their rows and columns among windows.
    std::vector<Cell> busy_windows(const CellBox& cells) const;
    void choose_in(const CellBox& cells, std::size_t most, std::vector<ChosenTile>& chosen) const;
    /// Returns the terrains whose joining tiles the rules have replaced.
    TerrainMask apply_rules(const TerrainWindow& window, Cell cell, std::vector<ChosenTile>& chosen) const;
    void add_joining_tile(const TerrainWindow& window, const PlacedTile& tile, std::vector<ChosenTile>& chosen) const;
    /// Those at the cell's top left corner.
    void add_corner_tiles(const TerrainWindow& window, Cell cell, std::vector<ChosenTile>& chosen) const;
    static std::optional<ChosenTile> pick(const Drawer& drawer, int bits, Cell cell);

    const TileMap& map_;
    const LayerTerrains& terrains_;
    std::vector<Drawer> drawers_;  ///< From the back.
    int pattern_reach_ = 1;
    double overhang_ = 0;  ///< Of a tile, from the cell that chose it.
    bool fills_space_ = false;
};

}  // namespace apsis

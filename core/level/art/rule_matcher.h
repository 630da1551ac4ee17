#pragma once

#include "core/level/art/chosen_tile.h"
#include "core/level/art/terrain_window.h"

namespace apsis {

/// One rule, made ready for the terrains of one layer. It matches where LDtk's rule with the same settings would.
class RuleMatcher {
public:
    /// `index` is the rule's place in its terrain's set, and `depth` is that of the tiles that it draws.
    RuleMatcher(const LayerTerrains& terrains, const LayerTerrain& terrain, std::size_t index, int depth);

    /// Whether it has something to draw.
    bool can_draw() const { return !choices_.empty(); }
    /// Whether it can match far from any tile.
    bool fills_space() const { return fills_space_; }
    int pattern_reach() const { return rule_.reach(); }
    /// How far its tiles can lie from the cell that it matches, in cells.
    double overhang() const;

    /// Adds what it draws for the cell. Returns whether it matched, and stops there.
    bool apply(const TerrainWindow& window, Cell cell, std::vector<ChosenTile>& chosen) const;

private:
    struct Test {
        Cell step;
        TerrainMask mask = 0;
        bool wants = true;
    };

    struct Stamp {
        const RuleChoice* choice = nullptr;
        std::span<const Vec2> tiles;
        Box bounds;  ///< Of their columns and rows.
    };

    /// What a roll is for, so that no two of a cell's are alike.
    enum class Roll : std::uint8_t { chance, patch, choice, jitter_x, jitter_y };

    std::uint64_t seed_for(Roll roll, Flips flips = {}) const;
    bool is_on_modulo(Cell cell) const;
    bool is_lucky(Cell cell) const;
    bool matches(const TerrainWindow& window, Cell cell, Flips flips) const;
    /// Returns the choice that it drew.
    const RuleChoice& draw(Cell cell, Flips flips, std::vector<ChosenTile>& chosen) const;

    const TileSet& set_;
    const TileRule& rule_;
    std::uint64_t seed_;
    int depth_;
    Vec2 pixel_;  ///< One of the sheet's, in cells.
    Cell modulo_;
    Cell modulo_offset_;
    std::vector<Test> tests_;
    std::vector<Flips> ways_;
    std::vector<Stamp> choices_;
    bool fills_space_ = true;
    TerrainMask barred_ = 0;  ///< What the middle cell may not be.
};

}  // namespace apsis

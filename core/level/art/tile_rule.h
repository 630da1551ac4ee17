#pragma once

#include "core/level/field_info.h"

namespace apsis {

/// What a cell of a pattern must hold.
enum class CellWish {
    terrain,      ///< One of its terrains.
    not_terrain,  ///< None of them.
    anything,     ///< Any terrain, or a solid tile that was placed by hand.
    nothing,
};

struct PatternCell {
    Vec2 at;  ///< In cells from the pattern's middle.
    CellWish wants = CellWish::terrain;
    Names terrains;  ///< With none, that of the rule's own tile set.
    Extras extras;

    bool operator==(const PatternCell&) const = default;
    static Fields<PatternCell> fields();
};

/// What a rule may draw: one tile of the sheet, or several, which keep their places and are a stamp.
struct RuleChoice {
    static constexpr std::size_t most_tiles = 256;

    Points tiles;  ///< Columns and rows.
    double weight = 1;
    std::string animation;
    bool stop = false;
    Extras extras;

    bool operator==(const RuleChoice&) const = default;
    static Fields<RuleChoice> fields();
};

/// Which of the lines that a rule's modulo picks are shifted by a cell, every other one.
enum class Checkering { none, rows, columns };

/// What a pattern finds past the box round a layer's tiles and its extent.
enum class Outside { nothing, terrain, no_match };

/// Draws tiles wherever the terrain round a cell matches a pattern.
struct TileRule {
    static constexpr int most_reach = 4;       ///< Of a pattern from its middle, in cells.
    static constexpr double most_shift = 512;  ///< Of an offset or a jitter, in px.

    std::string name;
    bool on = true;
    bool stop = true;
    bool flip_x = false;
    bool flip_y = false;
    double chance = 1;
    std::optional<double> patches;
    Vec2 modulo{1, 1};
    Vec2 modulo_offset;
    Checkering checker = Checkering::none;
    Vec2 pivot;
    Vec2 offset;
    Vec2 jitter;
    double opacity = 1;
    Outside outside = Outside::nothing;
    std::string outside_terrain;
    std::string option;
    std::vector<PatternCell> pattern;  ///< A cell that is not listed may hold anything, or nothing.
    std::vector<RuleChoice> choices;
    Extras extras;

    bool operator==(const TileRule&) const = default;
    static Fields<TileRule> fields();
    static void visit_parts(auto& self, auto&& visit) {
        visit("pattern", self.pattern);
        visit("choices", self.choices);
    }

    /// How far its pattern reaches from the middle, in cells.
    int reach() const;
};

}  // namespace apsis

#pragma once

#include <optional>
#include <string>

#include "apsis/vec2.h"

namespace apsis {

struct TileLayout;

/// What the Tile sets page shows, and has in hand.
struct TileSetEditing {
    enum class Tab { joins, rules, settings };

    Tab tab = Tab::joins;
    double zoom = 1;                     ///< Of the sheet, where 1 fits it to the page.
    const TileLayout* layout = nullptr;  ///< The template that the next click lays.
    std::optional<Vec2> tile;            ///< The chosen joining tile, by its place in the sheet.
    std::size_t rule = 0;
    std::size_t choice = 0;  ///< Of that rule.
    int pattern_reach = 1;   ///< Of the grid, which grows to hold a larger pattern.
    /// What a click in the pattern looks for: a tile set, or with none the rule's own. Nothing for anything.
    std::optional<std::string> sought = std::string();
};

}  // namespace apsis

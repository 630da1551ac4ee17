#pragma once

#include "core/level/art/terrain_style.h"

/// The places in a terrain style that hold a picture, so that one editor serves them all.
namespace apsis {

struct StyleSlot {
    std::string group = "fill";  ///< Or "floor", "wall", "ceiling" or "scatter".
    /// Of a strip, the key of an end or a corner, or empty for the strip itself. Of the scatter, a piece's number.
    std::string piece;

    /// From "floor.left_end" or "scatter.2". Anything unknown gives the fill.
    static StyleSlot named(const std::string& name);
    std::string name() const { return piece.empty() ? group : group + "." + piece; }
    bool is_of_strip() const { return group != "fill" && group != "scatter"; }
    bool is_strip() const { return is_of_strip() && piece.empty(); }
};

/// The strip that the slot is part of. Null if it is of none, or the style lacks it.
const Strip* strip_in(const TerrainStyle& style, const StyleSlot& slot);
Strip* strip_in(TerrainStyle& style, const StyleSlot& slot);

std::optional<Cutout> cutout_in(const TerrainStyle& style, const StyleSlot& slot);

/// Nothing empties the slot, and takes a strip's ends and corners with it. A scatter's slot past its last adds a piece.
void put_cutout(TerrainStyle& style, const StyleSlot& slot, const std::optional<Cutout>& cutout);

/// The filled slot from which an empty one would best start, on a sheet that holds both. Nothing if all are empty.
std::optional<StyleSlot> slot_to_start_from(const TerrainStyle& style, const StyleSlot& slot);

}  // namespace apsis

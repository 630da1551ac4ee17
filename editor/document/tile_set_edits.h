#pragma once

#include "core/level/art/tile_set.h"

/// What clicks on the Tile sets page do to a set.
namespace apsis {

/// Switches one of a tile's joins, or with 0 none. A tile that the set lacks is added first.
void switch_join(TileSet& set, Vec2 at, int bit);

/// A rule for every cell of the set's own terrain, with nothing to draw yet.
TileRule new_tile_rule();

/// Takes a cell of the pattern round from wanting what is sought, to refusing it, to not caring. That is a tile set's
/// name, which is empty for the rule's own, or nothing for anything.
void cycle_pattern_cell(TileRule& rule, Vec2 at, const std::optional<std::string>& sought);
/// Lets a cell that names terrains take one more. `own` is the name of the rule's set.
void widen_pattern_cell(TileRule& rule, Vec2 at, const std::string& terrain, const std::string& own);
void clear_pattern_cell(TileRule& rule, Vec2 at);
/// Drops the cells that lie further from the middle.
void crop_pattern(TileRule& rule, int reach);

/// Adds the tiles from one corner to the other as a choice, or takes that choice away if the rule has it. Returns its
/// place if it was added. A stamp that is too large changes nothing.
std::optional<std::size_t> switch_rule_choice(TileRule& rule, Cell a, Cell b);

}  // namespace apsis

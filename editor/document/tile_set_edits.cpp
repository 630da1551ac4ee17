#include "editor/document/tile_set_edits.h"

#include <algorithm>

#include "core/level/art/tile_layouts.h"

namespace apsis {

void switch_join(TileSet& set, Vec2 at, int bit) {
    const auto found = std::ranges::find(set.tiles, at, &JoiningTile::at);
    JoiningTile& tile = found == set.tiles.end() ? set.tiles.emplace_back(JoiningTile{at}) : *found;
    if (bit != 0) tile.joins = with_join_switched(tile.joins, bit, set.form);
}

TileRule new_tile_rule() {
    return {.pattern = {PatternCell{}}};
}

void cycle_pattern_cell(TileRule& rule, Vec2 at, const std::optional<std::string>& sought) {
    const Names terrains = sought && !sought->empty() ? Names{*sought} : Names{};
    const PatternCell wanting{at, sought ? CellWish::terrain : CellWish::anything, terrains};
    const PatternCell refusing{at, sought ? CellWish::not_terrain : CellWish::nothing, terrains};
    const auto cell = std::ranges::find(rule.pattern, at, &PatternCell::at);
    if (cell == rule.pattern.end()) {
        rule.pattern.push_back(wanting);
    } else if (*cell == refusing) {
        clear_pattern_cell(rule, at);
    } else {
        *cell = *cell == wanting ? refusing : wanting;
    }
}

void widen_pattern_cell(TileRule& rule, Vec2 at, const std::string& terrain, const std::string& own) {
    const auto cell = std::ranges::find(rule.pattern, at, &PatternCell::at);
    if (cell == rule.pattern.end() || cell->wants == CellWish::anything || cell->wants == CellWish::nothing) return;
    Names terrains = cell->terrains.empty() ? Names{own} : cell->terrains;
    const std::string& added = terrain.empty() ? own : terrain;
    if (std::ranges::find(terrains, added) != terrains.end()) return;
    terrains.push_back(added);
    cell->terrains = std::move(terrains);
}

void clear_pattern_cell(TileRule& rule, Vec2 at) {
    std::erase_if(rule.pattern, [&](const PatternCell& cell) { return cell.at == at; });
}

void crop_pattern(TileRule& rule, int reach) {
    std::erase_if(rule.pattern, [&](const PatternCell& cell) { return !Box::around({}, reach).contains(cell.at); });
}

std::optional<std::size_t> switch_rule_choice(TileRule& rule, Cell a, Cell b) {
    const Box box = Box::between(a.corner(), b.corner());
    if ((box.size().x + 1) * (box.size().y + 1) > RuleChoice::most_tiles) return std::nullopt;
    Points tiles;
    for (int row = std::min(a.row, b.row); row <= std::max(a.row, b.row); ++row) {
        for (int column = std::min(a.column, b.column); column <= std::max(a.column, b.column); ++column)
            tiles.push_back(Cell{row, column}.corner());
    }
    const std::size_t removed = std::erase_if(rule.choices, [&](const RuleChoice& old) { return old.tiles == tiles; });
    if (removed > 0) return std::nullopt;
    rule.choices.push_back({std::move(tiles)});
    return rule.choices.size() - 1;
}

}  // namespace apsis

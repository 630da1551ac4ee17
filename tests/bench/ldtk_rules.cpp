// Compares the tiles that our rules choose for LDtk projects, whose paths are given, with those that LDtk stored. A
// cell agrees if it has the same tiles, in the same order, with the same flips and offsets.

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "core/level/art/tile_chooser.h"
#include "editor/convert/maps/read_game.h"

using namespace apsis;

namespace {

/// Each gives a rule an even chance, so a cell that chance decides is all but sure to differ in one of them.
constexpr int other_seeds = 40;
constexpr std::size_t most_tiles = 4'000'000;

/// Where it is cut from and where it lies, in px, and its flips.
using Drawn = std::array<double, 6>;
using Stacks = std::map<Cell, std::vector<Drawn>>;

void stack(Stacks& stacks, const Rect& region, Vec2 corner, Flips flips) {
    const Vec2 px = scaled(corner, region.size);
    stacks[cell_at(corner + Vec2{0.5, 0.5})].push_back(
        {region.corner.x, region.corner.y, std::round(px.x), std::round(px.y), flips.x ? 1.0 : 0, flips.y ? 1.0 : 0});
}

Stacks stored_in(const ForeignMap& map, const TileSet& set) {
    Stacks stacks;
    for (const ForeignLayer& layer : map.layers) {
        if (std::cmp_not_equal(layer.place, set.order)) continue;
        for (const PlacedTile& tile : layer.tiles) {
            const TileFace& face = layer.faces[tile.face];
            if (face.region) stack(stacks, *face.region, box_in_cells(tile, face).min, tile.flips);
        }
    }
    return stacks;
}

Stacks chosen_by(const std::string& name, const Tiles& tiles, const ByName<TileSet>& sets) {
    const LayerTerrains terrains(tiles, sets, [&](const TileSet& set) { return &set == &sets.at(name); });
    const TileChooser chooser(tiles.map, terrains);
    Stacks stacks;
    for (const ChosenTile& tile : chooser.within(tiles.box().grown(chooser.overhang()), most_tiles))
        stack(stacks, tile.set->region_of(tile.at), tile.corner - tile.set->offset / tile.set->tile.x, tile.flips);
    return stacks;
}

std::set<Cell> differing_cells(const Stacks& a, const Stacks& b) {
    std::set<Cell> cells;
    for (const auto& [one, other] : {std::pair{&a, &b}, {&b, &a}}) {
        for (const auto& [cell, drawn] : *one) {
            if (!other->contains(cell) || other->at(cell) != drawn) cells.insert(cell);
        }
    }
    return cells;
}

std::set<Cell> cells_left_to_chance(const std::string& name, const Tiles& tiles, ByName<TileSet> sets) {
    TileSet& set = sets.at(name);
    for (TileRule& rule : set.rules) {
        if (rule.chance > 0 && (rule.chance < 1 || rule.patches)) rule.chance = 0.5;
        rule.patches.reset();
    }
    const Stacks first = chosen_by(name, tiles, sets);
    std::set<Cell> cells;
    for (int i = 0; i < other_seeds; ++i) {
        ++set.seed;
        cells.merge(differing_cells(first, chosen_by(name, tiles, sets)));
    }
    return cells;
}

struct Tally {
    std::size_t cells = 0;
    std::size_t agreeing = 0;
    std::size_t sure = 0;  ///< No chance decides them.
    std::size_t sure_and_agreeing = 0;
};

void compare_layer(const ForeignLayer& layer, const ForeignMap& stored, const ByName<TileSet>& sets, Tally& tally) {
    Tiles tiles = layer.sheet;
    std::vector<PlacedTile> placed = layer.tiles;
    std::ranges::stable_sort(placed, {}, &PlacedTile::cell);
    tiles.map = TileMap(layer.faces, std::move(placed));
    const CellBox box = CellBox::under(tiles.box());
    for (const std::string& name : tiles.rules) {
        const std::set<Cell> wrong = differing_cells(chosen_by(name, tiles, sets), stored_in(stored, sets.at(name)));
        const std::set<Cell> by_chance = cells_left_to_chance(name, tiles, sets);
        // Past the level's edges, only the cells that disagree are counted.
        std::set<Cell> cells = wrong;
        for (int row = box.first.row; row <= box.last.row; ++row) {
            for (int column = box.first.column; column <= box.last.column; ++column) cells.insert({row, column});
        }
        for (const Cell cell : cells) {
            ++tally.cells;
            if (!wrong.contains(cell)) ++tally.agreeing;
            if (!by_chance.contains(cell)) ++tally.sure;
            if (!by_chance.contains(cell) && !wrong.contains(cell)) ++tally.sure_and_agreeing;
        }
    }
}

}  // namespace

int main(int count, char** arguments) {
    fmt::print("| Project | Cells | No chance decides | Of those, agree | Share of all that agree |\n");
    for (const std::string& path : Names(arguments + 1, arguments + count)) {
        const Result<ForeignGame> live = read_game(path, {AutoTiles::live});
        const Result<ForeignGame> stored = read_game(path, {AutoTiles::as_placed});
        if (!live || !stored) {
            fmt::print(stderr, "{}\n", (live ? stored : live).error().message);
            return 2;
        }
        Tally tally;
        for (std::size_t i = 0; i < live->maps.size(); ++i) {
            for (const ForeignLayer& layer : live->maps[i].layers)
                compare_layer(layer, stored->maps[i], live->art.tile_sets, tally);
        }
        const double share = static_cast<double>(tally.agreeing) / std::max(static_cast<double>(tally.cells), 1.0);
        fmt::print("| {} | {} | {} | {} | {:.1f}% |\n", path, tally.cells, tally.sure, tally.sure_and_agreeing,
                   100 * share);
    }
}

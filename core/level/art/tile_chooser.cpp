#include "core/level/art/tile_chooser.h"

#include <algorithm>
#include <set>

#include "core/level/art/cell_chance.h"

namespace apsis {
namespace {

/// In cells. A faulty stamp may be of any size, and a view must not ask about the whole layer for its sake.
constexpr double most_rule_overhang = 64;
/// A rule that fills empty space does so only in an area of up to this many windows: about a million cells.
constexpr double most_filled_windows = 4096;

Cell window_holding(Cell cell) {
    return cell_at(cell.corner() / TerrainWindow::side);
}

CellBox cells_of_window(Cell window) {
    constexpr int side = TerrainWindow::side;
    const Cell first{window.row * side, window.column * side};
    return {first, first + Cell{side - 1, side - 1}};
}

/// A shelf, a ladder and spikes act toward their own top, so their pictures turn with them. Ground always lies upright.
Flips flips_shown_by(const PlacedTile& tile, const TileFace& face) {
    const bool has_top = face.one_way || face.ladder || (face.surface.deadly && !face.solid);
    return has_top ? tile.flips : Flips{};
}

/// The set's offset, in cells.
Vec2 shift_of_tiles(const TileSet& set) {
    const Vec2 px = Box::around({}, TileRule::most_shift).nearest(set.offset);
    return {px.x / std::max(set.tile.x, 1.0), px.y / std::max(set.tile.y, 1.0)};
}

Flips flips_in_turn(Flips first, Flips second) {
    const Vec2 probe = second.apply(first.apply({1, 2}));
    return {probe.x < 0, probe.y < 0, std::abs(probe.x) == 2};
}

}  // namespace

TileChooser::TileChooser(const TileMap& map, const LayerTerrains& terrains) : map_(map), terrains_(terrains) {
    std::vector<const LayerTerrain*> drawn;
    for (const LayerTerrain& terrain : terrains.all()) {
        if (terrain.has_sheet) drawn.push_back(&terrain);
    }
    std::ranges::sort(drawn, {}, [](const LayerTerrain* one) { return std::tie(one->set->order, one->name); });

    // The tiles of rules lie over all joining tiles, with those of a set's first rule in front.
    int front = static_cast<int>(drawn.size());
    std::size_t rules_left = most_rules;
    for (const LayerTerrain* terrain : drawn) {
        const TileSet& set = *terrain->set;
        const TerrainMask joined = terrain->bit | terrains.mask_of(set.joins_with) | terrain_bits::shaped |
                                   (set.joins_plain ? terrain_bits::plain : 0);
        Drawer drawer{
            &set, terrain->bit, joined, terrains.ruled_by(*terrain), JoinTable(set), static_cast<int>(drawers_.size())};
        const std::size_t count = std::min(set.rules.size(), rules_left);
        rules_left -= count;
        const double shift = std::min(length(shift_of_tiles(set)), most_rule_overhang);
        front += static_cast<int>(count);
        for (std::size_t i = 0; i < count; ++i) {
            if (!terrains.tries(set.rules[i])) continue;
            RuleMatcher rule(terrains, *terrain, i, front - static_cast<int>(i));
            if (!rule.can_draw()) continue;
            pattern_reach_ = std::max(pattern_reach_, rule.pattern_reach());
            overhang_ = std::max(overhang_, std::min(rule.overhang() + shift, most_rule_overhang));
            fills_space_ = fills_space_ || rule.fills_space();
            drawer.rules.push_back(std::move(rule));
        }
        overhang_ = std::max(overhang_, shift + (set.form == TileSetForm::corners ? 0.5 : 0));
        drawers_.push_back(std::move(drawer));
    }
}

std::vector<Cell> TileChooser::busy_windows(const CellBox& cells) const {
    std::set<Cell> windows;
    const auto add = [&](const CellBox& span) {
        for (int row = span.first.row; row <= span.last.row; ++row) {
            for (int column = span.first.column; column <= span.last.column; ++column) windows.insert({row, column});
        }
    };
    const CellBox all{window_holding(cells.first), window_holding(cells.last)};
    const Vec2 count = all.last.corner() - all.first.corner() + Vec2{1, 1};
    // A view holds few enough to try them all. Only in a wider area is it worth finding where the tiles are.
    const double most_tried = fills_space_ ? most_filled_windows : 64;
    if (count.x * count.y <= most_tried) {
        add(all);
        return {windows.begin(), windows.end()};
    }
    const CellBox read = cells.grown(pattern_reach_);
    for (int row = read.first.row; row <= read.last.row; ++row) {
        std::optional<CellBox> last;
        for (const PlacedTile& tile : map_.in_row(row, read.first.column, read.last.column)) {
            const CellBox near = CellBox{tile.cell, tile.cell}.grown(pattern_reach_);
            const CellBox span{window_holding(near.first), window_holding(near.last)};
            if (!last || last->last != span.last) add(span.within(all));
            last = span;
        }
    }
    return {windows.begin(), windows.end()};
}

std::vector<ChosenTile> TileChooser::within(const Box& area, std::size_t most) const {
    std::vector<ChosenTile> chosen;
    if (drawers_.empty() || terrains_.box().empty()) return chosen;
    const CellBox cells =
        CellBox::under(area.grown(overhang_)).within(CellBox::under(terrains_.box()).grown(pattern_reach_));
    if (cells.empty()) return chosen;
    for (const Cell window : busy_windows(cells)) choose_in(cells_of_window(window).within(cells), most, chosen);
    for (ChosenTile& tile : chosen) {
        if (tile.set->offset != Vec2{}) tile.corner += shift_of_tiles(*tile.set);
        tile.opacity *= std::clamp(tile.set->opacity, 0.0, 1.0);
    }
    if (!std::ranges::is_sorted(chosen, {}, &ChosenTile::depth))
        std::ranges::stable_sort(chosen, {}, &ChosenTile::depth);
    return chosen;
}

void TileChooser::choose_in(const CellBox& cells, std::size_t most, std::vector<ChosenTile>& chosen) const {
    if (chosen.size() > most) return;
    const TerrainWindow window(map_, terrains_, cells);
    for (int row = cells.first.row; row <= cells.last.row; ++row) {
        std::array<TerrainMask, TerrainWindow::side> replaced{};
        for (int column = cells.first.column; column <= cells.last.column && chosen.size() <= most; ++column) {
            replaced[column - cells.first.column] = apply_rules(window, {row, column}, chosen);
            add_corner_tiles(window, {row, column}, chosen);
        }
        for (const PlacedTile& tile : map_.in_row(row, cells.first.column, cells.last.column)) {
            const TerrainMask bit = terrains_.of(tile.face).bit;
            if (!(replaced[tile.cell.column - cells.first.column] & bit)) add_joining_tile(window, tile, chosen);
        }
    }
}

TerrainMask TileChooser::apply_rules(const TerrainWindow& window, Cell cell, std::vector<ChosenTile>& chosen) const {
    TerrainMask replaced = 0;
    for (const Drawer& drawer : drawers_) {
        for (const RuleMatcher& rule : drawer.rules) {
            const bool stops = rule.apply(window, cell, chosen);
            if (!stops) continue;
            replaced |= drawer.ruled;
            break;
        }
    }
    return replaced;
}

std::optional<ChosenTile> TileChooser::pick(const Drawer& drawer, int bits, Cell cell) {
    const TileSet& set = *drawer.set;
    const std::uint64_t seed = std::uint64_t{static_cast<std::uint32_t>(set.seed)} << 32U;
    const std::optional<JoinVariant> variant = drawer.table.pick(bits, cell_roll(seed, cell));
    if (!variant) return std::nullopt;
    const std::string& animation = variant->tile->animation.empty() ? set.animation : variant->tile->animation;
    return ChosenTile{&set, variant->tile->at, animation, cell.corner(), variant->flips, 1, drawer.depth};
}

void TileChooser::add_joining_tile(const TerrainWindow& window, const PlacedTile& tile,
                                   std::vector<ChosenTile>& chosen) const {
    const auto drawer = std::ranges::find(drawers_, terrains_.of(tile.face).bit, &Drawer::bit);
    if (drawer == drawers_.end() || drawer->set->form == TileSetForm::corners) return;
    const Flips flips = flips_shown_by(tile, map_.faces()[tile.face]);
    const bool is_upright = flips == Flips{};
    int bits = 0;
    for (int i = 0; i < 8; ++i) {
        const Cell step = is_upright ? joins::steps[i] : cell_at(flips.apply(joins::steps[i].corner()));
        if (window.at(tile.cell + step) & drawer->joined) bits |= 1 << i;
    }
    std::optional<ChosenTile> picked = pick(*drawer, bits, tile.cell);
    if (!picked) return;
    if (!is_upright) picked->flips = flips_in_turn(picked->flips, flips);
    chosen.push_back(*picked);
}

void TileChooser::add_corner_tiles(const TerrainWindow& window, Cell cell, std::vector<ChosenTile>& chosen) const {
    constexpr std::array<std::pair<Cell, int>, 4> round_corner{{{{-1, -1}, joins::above_left},
                                                                {{-1, 0}, joins::above_right},
                                                                {{0, -1}, joins::below_left},
                                                                {{0, 0}, joins::below_right}}};
    for (const Drawer& drawer : drawers_) {
        if (drawer.set->form != TileSetForm::corners) continue;
        int bits = 0;
        TerrainMask found = 0;
        for (const auto& [step, bit] : round_corner) {
            const TerrainMask held = window.at(cell + step);
            found |= held;
            if (held & drawer.joined) bits |= bit;
        }
        std::optional<ChosenTile> picked = found & drawer.bit ? pick(drawer, bits, cell) : std::nullopt;
        if (!picked) continue;
        picked->corner -= Vec2{0.5, 0.5};
        chosen.push_back(*picked);
    }
}

}  // namespace apsis

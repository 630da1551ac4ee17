#include "core/level/art/rule_matcher.h"

#include <algorithm>

#include "core/level/art/cell_chance.h"

namespace apsis {
namespace {

constexpr Box pattern_square = Box::around({}, TileRule::most_reach);
constexpr Box rule_shifts = Box::around({}, TileRule::most_shift);
constexpr Box rule_pivots{{0, 0}, {1, 1}};

/// The terrains that a cell of a pattern wants, or refuses.
TerrainMask mask_of_pattern_cell(const PatternCell& cell, const TileRule& rule, const LayerTerrain& own,
                                 const LayerTerrains& terrains) {
    const TerrainMask outside = rule.outside == Outside::terrain ? terrain_bits::outside : 0;
    if (cell.wants == CellWish::anything || cell.wants == CellWish::nothing) return ~terrain_bits::outside | outside;
    const std::string& beyond = rule.outside_terrain.empty() ? own.name : rule.outside_terrain;
    if (cell.terrains.empty()) {
        const TerrainMask mask = terrains.ruled_by(own);
        return beyond == own.name || (terrains.mask_of({beyond}) & mask) ? mask | outside : mask;
    }
    const bool names_beyond = std::ranges::find(cell.terrains, beyond) != cell.terrains.end();
    return terrains.mask_of(cell.terrains) | (names_beyond ? outside : 0);
}

/// 1 in every other run of `length` lines, and else 0.
int checker_shift(int line, int length) {
    return static_cast<int>(std::floor(1.0 * line / length)) & 1;
}

}  // namespace

RuleMatcher::RuleMatcher(const LayerTerrains& terrains, const LayerTerrain& terrain, std::size_t index, int depth)
    : set_(*terrain.set),
      rule_(set_.rules[index]),
      seed_(std::uint64_t{static_cast<std::uint32_t>(set_.seed)} << 32U | (index + 1) << 8U),
      depth_(depth),
      pixel_{1 / std::max(set_.tile.x, 1.0), 1 / std::max(set_.tile.y, 1.0)},
      modulo_(cell_at({std::max(rule_.modulo.x, 1.0), std::max(rule_.modulo.y, 1.0)})),
      modulo_offset_(cell_at(rule_.modulo_offset)) {
    constexpr std::size_t most_tests = 256;  // Three for each cell of the largest pattern.
    for (const PatternCell& cell : rule_.pattern) {
        if (!pattern_square.contains(cell.at) || tests_.size() == most_tests) continue;
        const bool wants = cell.wants == CellWish::terrain || cell.wants == CellWish::anything;
        tests_.push_back({cell_at(cell.at), mask_of_pattern_cell(cell, rule_, terrain, terrains), wants});
        if (wants && !(tests_.back().mask & terrain_bits::outside)) fills_space_ = false;
    }
    if (fills_space_ || rule_.outside != Outside::nothing || terrains.has_extent()) barred_ = terrain_bits::outside;

    ways_ = {{}};
    if (rule_.flip_x) ways_.push_back({.x = true});
    if (rule_.flip_y) ways_.push_back({.y = true});
    if (rule_.flip_x && rule_.flip_y) ways_.push_back({.x = true, .y = true});

    for (const RuleChoice& choice : rule_.choices) {
        const auto tiles = std::span(choice.tiles).first(std::min(choice.tiles.size(), RuleChoice::most_tiles));
        if (choice.weight > 0 && !tiles.empty()) choices_.push_back({&choice, tiles, Box::of(tiles)});
    }
}

double RuleMatcher::overhang() const {
    double widest = 0;
    for (const Stamp& stamp : choices_) widest = std::max({widest, stamp.bounds.size().x, stamp.bounds.size().y});
    return widest + length(scaled(rule_shifts.nearest(rule_.offset), pixel_)) +
           length(scaled(rule_shifts.nearest(rule_.jitter), pixel_));
}

std::uint64_t RuleMatcher::seed_for(Roll roll, Flips flips) const {
    return seed_ | static_cast<unsigned>(roll) << 2U | (flips.x ? 1U : 0U) | (flips.y ? 2U : 0U);
}

bool RuleMatcher::is_on_modulo(Cell cell) const {
    if (modulo_ == Cell{1, 1}) return true;
    const int right = rule_.checker == Checkering::rows ? checker_shift(cell.row, modulo_.row) : 0;
    const int down = rule_.checker == Checkering::columns ? checker_shift(cell.column, modulo_.column) : 0;
    return (cell.column + right - modulo_offset_.column) % modulo_.column == 0 &&
           (cell.row + down - modulo_offset_.row) % modulo_.row == 0;
}

bool RuleMatcher::is_lucky(Cell cell) const {
    if (rule_.chance < 1 && cell_roll(seed_for(Roll::chance), cell) >= rule_.chance) return false;
    return !rule_.patches || is_in_patch(seed_for(Roll::patch), cell, *rule_.patches);
}

bool RuleMatcher::matches(const TerrainWindow& window, Cell cell, Flips flips) const {
    const TerrainMask forbidden = rule_.outside == Outside::no_match ? terrain_bits::outside : 0;
    return std::ranges::all_of(tests_, [&](const Test& test) {
        const Cell step{flips.y ? -test.step.row : test.step.row, flips.x ? -test.step.column : test.step.column};
        const TerrainMask held = window.at(cell + step);
        return !(held & forbidden) && ((held & test.mask) != 0) == test.wants;
    });
}

const RuleChoice& RuleMatcher::draw(Cell cell, Flips flips, std::vector<ChosenTile>& chosen) const {
    const auto roll = [&](Roll purpose) { return cell_roll(seed_for(purpose, flips), cell); };
    const auto whole_px_within = [&](double most, Roll purpose) {
        const double whole = std::floor(std::abs(most));
        return whole == 0 ? 0 : std::floor(roll(purpose) * (2 * whole + 1)) - whole;
    };
    const Stamp& stamp =
        weighted_pick(choices_, roll(Roll::choice), [](const Stamp& one) { return one.choice->weight; });
    const Vec2 jitter = rule_shifts.nearest(rule_.jitter);
    const Vec2 shift = rule_shifts.nearest(rule_.offset) +
                       Vec2{whole_px_within(jitter.x, Roll::jitter_x), whole_px_within(jitter.y, Roll::jitter_y)};
    const Vec2 pivot = stamp.bounds.min + scaled(rule_pivots.nearest(rule_.pivot), stamp.bounds.size());
    const Vec2 tile{std::max(set_.tile.x, 1.0), std::max(set_.tile.y, 1.0)};
    const std::string& animation = stamp.choice->animation.empty() ? set_.animation : stamp.choice->animation;
    for (const Vec2 at : stamp.tiles) {
        // A pivot between two tiles still leaves each on the sheet's pixels.
        const Vec2 exact = scaled(at - pivot, tile);
        const Vec2 px = Vec2{std::trunc(exact.x), std::trunc(exact.y)} + shift;
        const Vec2 corner = cell.corner() + flips.apply({px.x / tile.x, px.y / tile.y});
        chosen.push_back({&set_, at, animation, corner, flips, std::clamp(rule_.opacity, 0.0, 1.0), depth_});
    }
    return *stamp.choice;
}

bool RuleMatcher::apply(const TerrainWindow& window, Cell cell, std::vector<ChosenTile>& chosen) const {
    if ((window.at(cell) & barred_) || !is_on_modulo(cell)) return false;
    bool stops = false;
    for (const Flips flips : ways_) {
        if (!matches(window, cell, flips)) continue;
        if (!is_lucky(cell)) return false;
        const RuleChoice& drawn = draw(cell, flips, chosen);
        if (rule_.stop) return true;
        stops = stops || drawn.stop;
    }
    return stops;
}

}  // namespace apsis

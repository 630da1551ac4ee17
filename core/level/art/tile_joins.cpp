#include "core/level/art/tile_joins.h"

#include <algorithm>
#include <span>

#include "core/level/art/cell_chance.h"

namespace apsis {
namespace {

/// The plainest first.
std::span<const Flips> flips_allowed_by(TileReuse reuse) {
    static constexpr std::array<Flips, 8> all{{{},
                                               {true, false, false},
                                               {false, true, false},
                                               {true, true, false},
                                               {true, false, true},
                                               {false, true, true},
                                               {false, false, true},
                                               {true, true, true}}};
    // Each choice allows twice as many as the one before.
    return std::span(all).first(std::size_t{1} << static_cast<unsigned>(reuse));
}

/// How badly one tile stands in for another. A wrong side is worse than four wrong corners, and the top is worst, as
/// that is where the player looks for a floor.
int mismatch_of_joins(int a, int b) {
    constexpr std::array<int, 8> costs{16, 2, 10, 1, 10, 1, 10, 2};
    int cost = 0;
    for (int i = 0; i < 8; ++i) cost += (a ^ b) & 1 << i ? costs[i] : 0;
    return cost;
}

double weight_of_variant(const JoinVariant& variant) {
    return variant.tile->weight;
}

}  // namespace

int joins_in_form(int bits, TileSetForm form) {
    if (form == TileSetForm::edges) return bits & joins::sides;
    if (form == TileSetForm::corners) return bits & joins::corners;
    // Each corner's bit lies between those of its two sides, round the byte.
    const int sides = bits & joins::sides;
    const int between_sides = sides << 1 & (sides >> 1 | sides << 7);
    return sides | (bits & joins::corners & between_sides);
}

int flipped_joins(int bits, Flips flips) {
    int flipped = 0;
    for (int i = 0; i < 8; ++i) {
        const Cell step = cell_at(flips.apply(joins::steps[i].corner()));
        if (bits & 1 << i) flipped |= 1 << (std::ranges::find(joins::steps, step) - joins::steps.begin());
    }
    return flipped;
}

std::vector<int> joins_of_form(TileSetForm form) {
    std::vector<int> all;
    // A corner of the grid with no terrain round it is given no tile.
    for (int bits = form == TileSetForm::corners ? 1 : 0; bits <= joins::all; ++bits) {
        if (joins_in_form(bits, form) == bits) all.push_back(bits);
    }
    return all;
}

JoinTable::JoinTable(const TileSet& set) : form_(set.form) {
    for (const Flips flips : flips_allowed_by(set.reuse)) {
        for (const JoiningTile& tile : set.tiles) {
            if (tile.weight <= 0) continue;
            const int own = joins_in_form(tile.joins, form_);
            Variants& variants = by_joins_[flips == Flips{} ? own : flipped_joins(own, flips)];
            if (variants.empty() || variants.front().flips == flips) variants.push_back({&tile, flips});
        }
    }
}

const JoinTable::Variants& JoinTable::nearest(int bits) const {
    const int wanted = joins_in_form(bits, form_);
    std::optional<int>& known = nearest_[wanted];
    if (!known) {
        const auto mismatch = [&](const auto& entry) { return mismatch_of_joins(entry.first, wanted); };
        known = has_exactly(wanted) ? wanted : std::ranges::min_element(by_joins_, {}, mismatch)->first;
    }
    return by_joins_.at(*known);
}

std::optional<JoinVariant> JoinTable::pick(int bits, double roll) const {
    if (by_joins_.empty()) return std::nullopt;
    return weighted_pick(nearest(bits), roll, weight_of_variant);
}

std::optional<JoinVariant> JoinTable::likeliest(int bits) const {
    if (by_joins_.empty()) return std::nullopt;
    return std::ranges::max(nearest(bits), {}, weight_of_variant);
}

std::optional<Vec2> typical_tile(const TileSet& set) {
    return tile_nearest(set, joins::floor);
}

std::optional<Vec2> tile_nearest(const TileSet& set, int bits) {
    if (const std::optional<JoinVariant> nearest = JoinTable(set).likeliest(bits)) return nearest->tile->at;
    // The last rule is the one for every cell that is left.
    for (auto rule = set.rules.rbegin(); rule != set.rules.rend(); ++rule) {
        if (!rule->choices.empty() && !rule->choices.front().tiles.empty()) return rule->choices.front().tiles.front();
    }
    return std::nullopt;
}

}  // namespace apsis

#pragma once

#include <array>
#include <map>

#include "core/level/art/tile_set.h"

/// A tile's joins are a bit for each of its eight neighbours.
namespace apsis {
namespace joins {

constexpr int above = 1;
constexpr int above_right = 2;
constexpr int right = 4;
constexpr int below_right = 8;
constexpr int below = 16;
constexpr int below_left = 32;
constexpr int left = 64;
constexpr int above_left = 128;

constexpr int sides = above | right | below | left;
constexpr int corners = above_right | below_right | below_left | above_left;
constexpr int all = sides | corners;
constexpr int floor = right | below_right | below | below_left | left;

/// To each neighbour, in the order of the bits.
constexpr std::array<Cell, 8> steps{{{-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}}};

}  // namespace joins

/// Without the bits that the form does not tell apart.
int joins_in_form(int bits, TileSetForm form);
/// Those of a tile that is drawn so.
int flipped_joins(int bits, Flips flips);
/// All that a set of that form can be asked for.
std::vector<int> joins_of_form(TileSetForm form);

/// One way to draw one of a set's tiles.
struct JoinVariant {
    const JoiningTile* tile = nullptr;
    Flips flips;
};

/// Finds a set's tiles by their joins. Where it has none that match, it gives those that come nearest. The set must
/// outlive it.
class JoinTable {
public:
    explicit JoinTable(const TileSet& set);

    bool has_exactly(int bits) const { return by_joins_.contains(bits); }
    /// `roll` is from 0 up to 1. Each gives nothing if the set has no tiles.
    std::optional<JoinVariant> pick(int bits, double roll) const;
    std::optional<JoinVariant> likeliest(int bits) const;

private:
    using Variants = std::vector<JoinVariant>;

    const Variants& nearest(int bits) const;

    TileSetForm form_;
    std::map<int, Variants> by_joins_;
    mutable std::array<std::optional<int>, joins::all + 1> nearest_;
};

/// The column and row of a set's likeliest tile for those joins, or else of its last rule's. Nothing if it has none.
std::optional<Vec2> tile_nearest(const TileSet& set, int bits);
/// The same for a floor, which stands for the whole set.
std::optional<Vec2> typical_tile(const TileSet& set);

}  // namespace apsis

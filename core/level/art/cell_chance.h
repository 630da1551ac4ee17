#pragma once

#include <cstdint>

#include "core/level/tile.h"

/// Chance that depends only on a seed and a cell, so that painting one cell changes no other's luck.
namespace apsis {

/// From 0 up to 1.
double cell_roll(std::uint64_t seed, Cell cell);
/// Whether the cell lies in one of the random patches, about `size` cells wide, that cover half of the plane.
bool is_in_patch(std::uint64_t seed, Cell cell, double size);

/// The item that a roll falls on. There is at least one, and each weight is above 0.
template <class Item, class WeightOf>
const Item& weighted_pick(const std::vector<Item>& items, double roll, WeightOf weight_of) {
    double total = 0;
    for (const Item& item : items) total += weight_of(item);
    double left = roll * total;
    for (const Item& item : items) {
        left -= weight_of(item);
        if (left < 0) return item;
    }
    return items.back();
}

}  // namespace apsis

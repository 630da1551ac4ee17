#include "core/level/art/cell_chance.h"

#include <algorithm>
#include <cmath>

namespace apsis {
namespace {

/// A step of SplitMix64, in which each bit that goes in changes half of those that come out.
std::uint64_t split_mixed(std::uint64_t word) {
    word += 0x9e3779b97f4a7c15;
    word = (word ^ (word >> 30U)) * 0xbf58476d1ce4e5b9;
    word = (word ^ (word >> 27U)) * 0x94d049bb133111eb;
    return word ^ (word >> 31U);
}

}  // namespace

double cell_roll(std::uint64_t seed, Cell cell) {
    const std::uint64_t place =
        std::uint64_t{static_cast<std::uint32_t>(cell.row)} << 32U | static_cast<std::uint32_t>(cell.column);
    return static_cast<double>(split_mixed(split_mixed(seed) ^ place) >> 11U) * 0x1p-53;
}

bool is_in_patch(std::uint64_t seed, Cell cell, double size) {
    // Value noise: a roll at each point of a coarser grid, blended between them.
    const Vec2 point = cell.corner() / std::max(size, 1.0);
    const Cell first = cell_at(point);
    const Vec2 share = point - first.corner();
    const auto along_row = [&](int row) {
        return std::lerp(cell_roll(seed, first + Cell{row, 0}), cell_roll(seed, first + Cell{row, 1}), share.x);
    };
    return std::lerp(along_row(0), along_row(1), share.y) >= 0.5;
}

}  // namespace apsis

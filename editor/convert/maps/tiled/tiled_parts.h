#pragma once

#include "editor/convert/maps/foreign_map.h"

/// What is the same throughout Tiled's files.
namespace apsis {

/// The bits of a gid. The fourth flag turns hexagonal tiles, and is passed over.
namespace gid_bits {
constexpr std::uint32_t flip_x = 1U << 31U;
constexpr std::uint32_t flip_y = 1U << 30U;
constexpr std::uint32_t swapped = 1U << 29U;
constexpr std::uint32_t number = (1U << 28U) - 1;
}  // namespace gid_bits

inline Flips flips_of(std::uint32_t gid) {
    return {(gid & gid_bits::flip_x) != 0, (gid & gid_bits::flip_y) != 0, (gid & gid_bits::swapped) != 0};
}

/// In px, where a map does not say.
constexpr int tiled_usual_cell = 32;

inline Vec2 pair_of(Node node, std::string_view x, std::string_view y, double absent = 0) {
    return {node[x].number(absent), node[y].number(absent)};
}

/// Of an object or a tile. It is `class` in Tiled 1.9, and `type` before and after.
inline std::string tiled_class_of(Node node) {
    return node["type"].text().empty() ? node["class"].text() : node["type"].text();
}

/// How many times a size fits into another, each way.
inline Vec2 in_units_of(Vec2 size, Vec2 unit) {
    return {size.x / unit.x, size.y / unit.y};
}

}  // namespace apsis

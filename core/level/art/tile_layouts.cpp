#include "core/level/art/tile_layouts.h"

#include <algorithm>
#include <bit>

#include "core/level/art/tile_joins.h"

namespace apsis {

std::vector<JoiningTile> TileLayout::tiles_at(Vec2 corner) const {
    std::vector<JoiningTile> tiles;
    for (int i = 0; i < std::ssize(joins); ++i) {
        if (joins[i] != spare) tiles.push_back({corner + Cell{i / columns, i % columns}.corner(), joins[i]});
    }
    return tiles;
}

std::span<const TileLayout> tile_layouts() {
    using enum TileSetForm;
    constexpr int no = TileLayout::spare;
    // clang-format off
    static const std::vector<TileLayout> all{
        {"godot", "Blob, 12 × 4 (Godot)", blob, 12, {
            16, 20, 84, 80, 213,  92, 116,  87, 28, 125, 124, 112,
            17, 21, 85, 81,  29, 127, 253, 113, 31, 119,  no, 245,
             1,  5, 69, 65,  23, 223, 247, 209, 95, 255, 221, 241,
             0,  4, 68, 64, 117,  71, 197,  93,  7, 199, 215, 193}},
        // Two of its corners repeat the lone tile, and are often left empty.
        {"blob_7x7", "Blob, 7 × 7", blob, 7, {
             0,   4,  92, 124, 116,  80,  no,
            16,  20,  87, 223, 241,  21,  64,
            29, 117,  85,  71, 221, 125, 112,
            31, 253, 113,  28, 127, 247, 209,
            23, 199, 213,  95, 255, 245,  81,
             5,  84,  93, 119, 215, 193,  17,
            no,   1,   7, 197,  69,  68,  65}},
        {"blob_8x6", "Blob, 8 × 6", blob, 8, {
            20,  68, 92, 112,  28, 124, 116, 80,
            21,  84, 87, 221, 127, 255, 241, 17,
            29, 117, 85,  95, 247, 215, 209,  1,
            23, 213, 81,  31, 253, 125, 113, 16,
             5,  69, 93, 119, 223, 255, 245, 65,
             0,   4, 71, 193,   7, 199, 197, 64}},
        {"tilesetter", "Blob, 11 × 5 (Tilesetter)", blob, 11, {
            28, 124, 112, 16, 20, 116,  92,  80,  84, 221,  no,
            31, 255, 241, 17, 23, 247, 223, 209, 215, 119,  no,
             7, 199, 193,  1, 29, 253, 127, 113, 125,  93, 117,
             4,  68,  64,  0,  5, 197,  71,  65,  69,  87, 213,
            no,  no,  no, no, 21, 245,  95,  81,  85,  no,  no}},
        {"edges", "Edges, 4 × 4", edges, 4, {
            16, 20, 84, 80,
            17, 21, 85, 81,
             1,  5, 69, 65,
             0,  4, 68, 64}},
        {"edges_box_first", "Edges, 4 × 4, box first", edges, 4, {
            20, 84, 80, 16,
            21, 85, 81, 17,
             5, 69, 65,  1,
             4, 68, 64,  0}},
        {"corners", "Corners, 4 × 4", corners, 4, {
             32,  10, 168,  40,
            136,  42, 170, 162,
              2, 130, 138, 160,
             no,   8,  34, 128}},
        {"box", "Box, 3 × 3", edges, 3, {
            20, 84, 80,
            21, 85, 81,
             5, 69, 65}},
        {"box_and_corners", "Box and inner corners, 5 × 3", blob, 5, {
            28, 124, 112, 247, 223,
            31, 255, 241, 253, 127,
             7, 199, 193,  no,  no}},
    };
    // clang-format on
    return all;
}

void lay_template(TileSet& set, const TileLayout& layout, Vec2 corner, bool as_variants) {
    if (!as_variants || set.form != layout.form) set.tiles.clear();
    set.form = layout.form;
    for (JoiningTile& tile : layout.tiles_at(corner)) {
        std::erase_if(set.tiles, [&](const JoiningTile& old) { return old.at == tile.at; });
        set.tiles.push_back(std::move(tile));
    }
}

Box part_of_tile(int bit, TileSetForm form) {
    constexpr double rim = 0.3;  // Wide enough to be clicked on a small tile.
    if (bit == 0) return {{rim, rim}, {1 - rim, 1 - rim}};
    const Vec2 step = joins::steps[std::countr_zero(static_cast<unsigned>(bit))].corner();
    const Vec2 middle{0.5, 0.5};
    if (form == TileSetForm::corners) return Box::between(middle, middle + step / 2);
    const Vec2 size{step.x == 0 ? 1 - 2 * rim : rim, step.y == 0 ? 1 - 2 * rim : rim};
    const Vec2 centre = middle + step * (0.5 - rim / 2);
    return {centre - size / 2, centre + size / 2};
}

int join_at(Vec2 point, TileSetForm form) {
    if (part_of_tile(0, form).contains(point)) return 0;
    for (int bit = 1; bit <= joins::all; bit *= 2) {
        const bool is_told_apart = bit & joins_in_form(joins::all, form);
        if (is_told_apart && part_of_tile(bit, form).contains(point)) return bit;
    }
    return 0;
}

int with_join_switched(int bits, int bit, TileSetForm form) {
    int switched = joins_in_form(bits, form) ^ bit;
    if (form == TileSetForm::blob && (switched & bit & joins::corners)) {
        const auto corner = static_cast<std::uint8_t>(bit);
        switched |= std::rotl(corner, 1) | std::rotr(corner, 1);
    }
    return joins_in_form(switched, form);
}

}  // namespace apsis

#include "editor/convert/maps/tiled/wang_sets.h"

#include <fmt/core.h>
#include <algorithm>
#include <cstdlib>
#include "core/base/text.h"
#include "core/level/art/tile_joins.h"
#include "editor/convert/maps/tiled/tiled_parts.h"

namespace apsis {
namespace {

constexpr int most_wang_colors = 255;

/// A list in JSON, and text with commas in XML. What is left out is -1.
std::vector<int> color_numbers_in(Node list) {
    std::vector<int> numbers;
    if (list.is_list()) {
        for (const Node item : list.items()) numbers.push_back(static_cast<int>(item.whole(-1, most_wang_colors, -1)));
        return numbers;
    }
    const std::string text = list.text();
    for (std::size_t start = 0; start <= text.size() && numbers.size() <= WangId{}.size();) {
        const std::size_t end = std::min(text.find(',', start), text.size());
        const double number = parse_number(std::string_view(text).substr(start, end - start)).value_or(-1);
        numbers.push_back(static_cast<int>(std::clamp<double>(number, -1, most_wang_colors)));
        start = end + 1;
    }
    return numbers;
}

WangId wang_id_in(Node node) {
    WangId id{};
    // Before Tiled 1.5, XML had a hexadecimal digit for each, from the last.
    if (node.is_text() && node.text().starts_with("0x")) {
        constexpr unsigned hexadecimal = 16;
        std::uint64_t digits = std::strtoull(node.text().c_str(), nullptr, hexadecimal);
        for (int& color : id) {
            color = static_cast<int>(digits % hexadecimal);
            digits /= hexadecimal;
        }
        return id;
    }
    const std::vector<int> numbers = color_numbers_in(node);
    if (numbers.size() != id.size()) throw Refusal("a terrain's tile must have 8 colours in its \"wangid\".");
    std::ranges::transform(numbers, id.begin(), [](int number) { return std::max(number, 0); });
    return id;
}

void add_wang_colors(WangSet& set, Node list) {
    for (const Node color : list.items()) {
        if (set.colors.size() == most_wang_colors) throw Refusal("a terrain set has more than 255 terrains.");
        const std::string given(trimmed(color["name"].text()));
        const auto is_taken = [&](const std::string& name) {
            return std::ranges::count(set.colors, name, &WangColor::name) > 0;
        };
        set.colors.push_back(
            {unused_name(given.empty() ? fmt::format("Terrain {}", set.colors.size() + 1) : given, is_taken), color});
    }
}

/// Clears what is no colour of the set's or is not of its type, and drops the tiles that are left with none.
void settle_wang_set(WangSet& set, const std::string& type) {
    int allowed = joins::all;
    if (type == "corner") allowed = joins::corners;
    if (type == "edge") allowed = joins::sides;
    int used = 0;
    for (auto& [number, id] : set.tiles) {
        for (int i = 0; i < std::ssize(id); ++i) {
            if (id[i] > std::ssize(set.colors) || (allowed & 1 << i) == 0) id[i] = 0;
            if (id[i] != 0) used |= 1 << i;
        }
    }
    std::erase_if(set.tiles, [](const auto& tile) { return tile.second == WangId{}; });
    set.marked = ((used & joins::sides) != 0 ? joins::sides : 0) | ((used & joins::corners) != 0 ? joins::corners : 0);
}

WangSet read_wang_set(Node node) {
    WangSet set{node["name"].text(), node};
    add_wang_colors(set, node["colors"]);
    // Before Tiled 1.5, corners and sides counted through colours of their own.
    add_wang_colors(set, node["cornercolors"]);
    const int before_sides = node["edgecolors"] ? static_cast<int>(set.colors.size()) : 0;
    add_wang_colors(set, node["edgecolors"]);
    for (const Node tile : node["wangtiles"].items()) {
        const bool is_flipped_copy = tile["hflip"].flag() || tile["vflip"].flag() || tile["dflip"].flag();
        if (is_flipped_copy) continue;
        WangId id = wang_id_in(tile["wangid"]);
        for (std::size_t side = 0; side < id.size(); side += 2) id[side] += id[side] == 0 ? 0 : before_sides;
        set.tiles[static_cast<int>(tile["tileid"].whole(0, gid_bits::number))] = id;
    }
    settle_wang_set(set, node["type"].text());
    return set;
}

/// From before Tiled 1.5, which gives the set this name when it opens them.
WangSet read_old_terrains(const TiledTileset& tileset) {
    // Top left, top right, bottom left and bottom right.
    constexpr std::array<std::size_t, 4> corners{7, 1, 5, 3};
    WangSet set{"Terrains"};
    add_wang_colors(set, tileset.node()["terrains"]);
    for (const auto& [number, tile] : tileset.listed()) {
        const std::vector<int> terrains = color_numbers_in(tile["terrain"]);
        if (terrains.size() != corners.size() || number < 0 || number > gid_bits::number) continue;
        for (std::size_t i = 0; i < corners.size(); ++i)
            set.tiles[static_cast<int>(number)][corners[i]] = terrains[i] + 1;
    }
    settle_wang_set(set, "corner");
    return set;
}

}  // namespace

std::vector<WangSet> wang_sets_of(const TiledTileset& tileset) {
    std::vector<WangSet> sets;
    if (tileset.node()["terrains"]) sets.push_back(read_old_terrains(tileset));
    for (const Node node : tileset.node()["wangsets"].items()) sets.push_back(read_wang_set(node));
    std::erase_if(sets, [](const WangSet& set) { return set.tiles.empty(); });
    return sets;
}

}  // namespace apsis

#include "editor/convert/maps/trip/return_limits.h"
#include "core/base/text.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/files.h"
#include "core/base/limits.h"
#include "editor/convert/maps/foreign_game.h"
#include "editor/convert/maps/import_limits.h"
#include "editor/convert/maps/tiled/tiled_parts.h"
#include "editor/convert/maps/trip/saved_size.h"

namespace apsis {
namespace {

std::string with_thousands_marked(std::size_t number) {
    constexpr std::size_t thousand = 1000;
    if (number < thousand) return std::to_string(number);
    return fmt::format("{},{:03}", with_thousands_marked(number / thousand), number % thousand);
}

void hold_to_import_limit(std::size_t count, std::size_t limit, std::string_view what) {
    if (count <= limit) return;
    throw Refusal(
        fmt::format("it would have more than the {} {} that an import takes.", with_thousands_marked(limit), what));
}

}  // namespace

void ReturnLimits::check_objects(std::size_t count) {
    hold_to_import_limit(count, ForeignGame::most_objects, "objects");
}

void ReturnLimits::check_layers(std::size_t count) {
    hold_to_import_limit(count, ForeignMap::most_layers, "layers");
}

void ReturnLimits::check_properties(const Properties& properties) {
    hold_to_import_limit(properties.size(), ForeignMap::most_properties, "properties of one thing");
}

void ReturnLimits::check_points(const ForeignObject& object) {
    hold_to_import_limit(object.points.size(), limits::points_in_shape, "points in one shape");
}

void ReturnLimits::check_place(const ForeignObject& object) {
    // In px. That far out, Tiled's six digits move a corner, and change a size, by up to half of this each.
    constexpr double rounding = 20;
    const Box limit = Box::around({}, limits::coordinate - rounding);
    const Box box = object.box().bounds();
    if (limit.contains(box.min) && limit.contains(box.max)) return;
    throw Refusal(in_quotes(object.id) + " reaches the limit of ±1,000,000 px.");
}

void ReturnLimits::check_text(std::string_view json) {
    const SavedSize saved = size_once_saved_by_tiled(json);
    const std::size_t bytes = std::max({json.size(), saved.json_bytes, saved.tmx_bytes});
    constexpr std::size_t mebibyte = std::size_t{1} << 20U;
    if (bytes > files::max_size)
        throw Refusal(fmt::format("once Tiled has saved it, it may take {} MiB, and an import takes {}.",
                                  bytes / mebibyte + 1, files::max_size / mebibyte));
    if (saved.json_weight > import_limits::json_weight)
        throw Refusal("it would have more fields and cells than an import takes.");
    hold_to_import_limit(saved.tmx_tags_and_attributes, import_limits::xml_tags_and_attributes,
                         "tags and attributes, once Tiled has saved it as TMX,");
}

void ReturnLimits::add_cells(std::size_t count) {
    cells_ += count;
    // Each weighs 1, and that limit is met before the one on cells.
    static_assert(import_limits::json_weight <= 4 * ForeignMap::most_cells);
    hold_to_import_limit(cells_, import_limits::json_weight, "cells");
}

void ReturnLimits::add_tiles(std::span<const std::uint32_t> gids) {
    tiles_ += gids.size();
    hold_to_import_limit(tiles_, ForeignGame::most_tiles, "tiles");
    std::unordered_set<std::uint32_t> different;
    for (const std::uint32_t gid : gids) different.insert(gid & gid_bits::number);
    hold_to_import_limit(different.size(), limits::faces_in_layer, "different tiles in one layer");
    for (const std::uint32_t gid : different) add_used_tile(gid);
}

void ReturnLimits::add_used_tile(std::uint32_t gid) {
    different_tiles_.insert(gid);
    hold_to_import_limit(different_tiles_.size(), import_limits::different_tiles, "different tiles");
}

}  // namespace apsis

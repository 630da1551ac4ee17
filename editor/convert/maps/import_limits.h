#pragma once

#include <cstddef>

/// How much of another tool's file is read. Each holds its tree to about 1.3 GB. The export to Tiled refuses a map
/// that would pass them, so they may rise but never fall.
namespace apsis::import_limits {

/// Roughly what a character outside JSON's strings will take in memory once it is parsed, with a list's element as 1.
/// A string counts by its opening quote.
constexpr std::size_t weight_in_json(char c) {
    if (c == '[' || c == '{' || c == ':') return 3;
    if (c == ',' || c == '"') return 1;
    return 0;
}

constexpr std::size_t json_weight = 40'000'000;
/// They are counted as the characters `<` and `=`.
constexpr std::size_t xml_tags_and_attributes = 8'000'000;

/// Those that a Tiled map uses, of all its tilesets.
constexpr std::size_t different_tiles = 200'000;

/// A double holds every whole number of up to 15 digits.
constexpr double largest_number = 1e15;

}  // namespace apsis::import_limits

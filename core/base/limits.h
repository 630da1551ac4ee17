#pragma once

#include <cstddef>

namespace apsis::limits {

constexpr int nesting = 64;
constexpr std::size_t entities = 1'000'000;
constexpr std::size_t properties = 4'000'000;  ///< Of all entities, with their unknown fields.
constexpr std::size_t points_in_shape = 100'000;
constexpr std::size_t tiles_in_layer = 400'000;
constexpr std::size_t faces_in_layer = 16'384;
constexpr double coordinate = 1'000'000;
constexpr int image_side = 16'384;

}  // namespace apsis::limits

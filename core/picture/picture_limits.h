#pragma once

#include <cstddef>

namespace apsis::limits {

/// In one picture, or one frame. Decoded, they take 400 MB.
constexpr std::size_t picture_pixels = 100'000'000;
/// Of decoded pictures that an export holds beside the one in hand, and of the swatches that it has made of them.
constexpr std::size_t kept_picture_bytes = std::size_t{256} << 20U;
/// On the graphics card. A picture that would take over half of what is left is scaled down.
constexpr std::size_t texture_bytes = std::size_t{1} << 30U;

}  // namespace apsis::limits

#pragma once

#include <cstddef>

namespace apsis::limits {

/// In one picture, or one frame. Decoded, they take 400 MB.
constexpr double picture_pixels = 100e6;

constexpr int aseprite_frames = 10'000;
constexpr std::size_t aseprite_layers = 1'000;
constexpr std::size_t aseprite_tags = 10'000;
constexpr std::size_t aseprite_chunks = 1'000'000;
// What is unpacked and painted to draw one frame, and all of them: the canvas, and each visible cel and tileset.
constexpr double aseprite_frame_pixels = 200e6;
constexpr double aseprite_file_pixels = 2000e6;

/// Of decoded pictures that an export holds beside the one in hand, and of the swatches that it has made of them.
constexpr std::size_t kept_picture_bytes = std::size_t{256} << 20U;
/// On the graphics card. A picture that would take over half of what is left is scaled down.
constexpr std::size_t texture_bytes = std::size_t{1} << 30U;

}  // namespace apsis::limits

#include "core/image/pixels.h"

#include <algorithm>
#include <array>

namespace apsis {
namespace {

constexpr int color_channels = 3;
constexpr int opacity_channel = 3;
constexpr int pixel_bytes = 4;

/// Of the pixels from one corner up to another.
void write_mean(const Image& image, int left, int top, int right, int bottom, std::uint8_t* mean) {
    std::array<std::uint64_t, color_channels> colors{};
    std::uint64_t opacity = 0;
    for (int y = top; y < bottom; ++y) {
        for (const std::uint8_t* pixel = image.pixel(left, y); pixel <= image.pixel(right - 1, y);
             pixel += pixel_bytes) {
            for (int i = 0; i < color_channels; ++i) colors[i] += std::uint64_t{pixel[i]} * pixel[opacity_channel];
            opacity += pixel[opacity_channel];
        }
    }
    if (opacity == 0) return;
    const std::uint64_t count = static_cast<std::uint64_t>(right - left) * (bottom - top);
    for (int i = 0; i < color_channels; ++i) mean[i] = static_cast<std::uint8_t>((colors[i] + opacity / 2) / opacity);
    mean[opacity_channel] = static_cast<std::uint8_t>((opacity + count / 2) / count);
}

}  // namespace

Image resampled(const Image& image, const Box& region, int width, int height) {
    const int left = static_cast<int>(region.min.x);
    const int top = static_cast<int>(region.min.y);
    const int columns = static_cast<int>(region.size().x);
    const int rows = static_cast<int>(region.size().y);
    Image part(width, height);
    for (int y = 0; y < height; ++y) {
        if (width == columns && height == rows) {
            std::copy_n(image.pixel(left, top + y), pixel_bytes * width, part.pixel(0, y));
            continue;
        }
        for (int x = 0; x < width; ++x)
            write_mean(image, left + x * columns / width, top + y * rows / height, left + (x + 1) * columns / width,
                       top + (y + 1) * rows / height, part.pixel(x, y));
    }
    return part;
}

Image shrunk_to_fit(Image image, int longest_side, double most_pixels) {
    int width = image.width;
    int height = image.height;
    while (std::max(width, height) > 1 &&
           (std::max(width, height) > longest_side || 1.0 * width * height > most_pixels)) {
        width = std::max(width / 2, 1);
        height = std::max(height / 2, 1);
    }
    if (width == image.width && height == image.height) return image;
    return resampled(image, {{}, size_of(image)}, width, height);
}

Image padded(const Image& image, int columns, int rows) {
    Image wider(image.width + 2 * columns, image.height + 2 * rows);
    for (int y = 0; y < wider.height; ++y) {
        const int row = std::clamp(y - rows, 0, image.height - 1);
        std::copy_n(image.pixel(0, row), pixel_bytes * image.width, wider.pixel(columns, y));
        for (int x = 0; x < columns; ++x) {
            std::copy_n(image.pixel(0, row), pixel_bytes, wider.pixel(x, y));
            std::copy_n(image.pixel(image.width - 1, row), pixel_bytes, wider.pixel(wider.width - 1 - x, y));
        }
    }
    return wider;
}

void premultiply(Image& image) {
    for (std::size_t at = 0; at < image.rgba.size(); at += pixel_bytes) {
        std::uint8_t* pixel = &image.rgba[at];
        const int opacity = pixel[opacity_channel];
        if (opacity == 255) continue;
        for (int i = 0; i < color_channels; ++i) pixel[i] = static_cast<std::uint8_t>((pixel[i] * opacity + 127) / 255);
    }
}

void bleed_colors(Image& image) {
    // A distance transform in two sweeps, which carries the colour along. The distance is counted up to `far`.
    constexpr std::uint8_t far = 255;
    std::vector<std::uint8_t> distances(image.rgba.size() / pixel_bytes);
    for (std::size_t i = 0; i < distances.size(); ++i)
        distances[i] = image.rgba[pixel_bytes * i + opacity_channel] == 0 ? far : 0;
    const auto take_if_nearer = [&](std::size_t to, std::size_t from) {
        if (distances[from] + 1 >= distances[to]) return;
        distances[to] = static_cast<std::uint8_t>(distances[from] + 1);
        std::copy_n(&image.rgba[pixel_bytes * from], color_channels, &image.rgba[pixel_bytes * to]);
    };
    const auto width = static_cast<std::size_t>(image.width);
    for (std::size_t i = 0; i < distances.size(); ++i) {
        if (i >= width) take_if_nearer(i, i - width);
        if (i % width > 0) take_if_nearer(i, i - 1);
    }
    for (std::size_t i = distances.size(); i-- > 0;) {
        if (i + width < distances.size()) take_if_nearer(i, i + width);
        if (i % width + 1 < width) take_if_nearer(i, i + 1);
    }
}

}  // namespace apsis

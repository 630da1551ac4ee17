// Paints the starter sprites from their height lines, and the samples' mountains and orbit: apsis-paint-sprites
// samples/sprites/starter.sprites.json

#include <algorithm>
#include <iostream>

#include <cstdlib>
#include "core/base/hash.h"
#include "core/base/paths.h"
#include "core/format/shared_files.h"
#include "core/image/image.h"
#include "core/math/noise.h"
#include "core/math/segment.h"
#include "core/scene/palette.h"

namespace {

using namespace apsis;

/// Pixels of the picture to one of the sprite, so that it stays sharp when zoomed.
constexpr int density = 2;

struct Blob {
    Vec2 centre;
    Vec2 radii;
    Color color;
};

/// How far below the height line a point is; nothing over a gap.
std::optional<double> depth_at(const Sprite& sprite, Vec2 point) {
    for (const Points& line : sprite.height_lines) {
        for (std::size_t i = 1; i < line.size(); ++i) {
            const Vec2 a = line[i - 1];
            const Vec2 b = line[i];
            if (point.x >= a.x && point.x < b.x) return point.y - lerp(a, b, (point.x - a.x) / (b.x - a.x)).y;
        }
    }
    return std::nullopt;
}

/// Every ripple repeats in 128 px, so that any two sprites meet without a seam.
double ripple(double x, int waves, double phase) {
    return std::sin(tau * (x * waves / 128 + phase));
}

Color ground_color(const Sprite& sprite, Vec2 point, double depth) {
    const double turf = 8 + 2 * ripple(point.x, 8, 0) + 1.3 * ripple(point.x, 13, 0.3);
    if (depth < 2.2) return rgb(0xa5f5cd);
    if (depth < turf) return mix(palette::mint, rgb(0x3fb88c), (depth - 2.2) / (turf - 2.2));
    if (depth < turf + 3.5) return rgb(0x2d2a48);
    const double strata = depth + 2.5 * ripple(point.x, 2, 0.1) + 1.2 * ripple(point.x, 5, 0.6);
    const Color soil = static_cast<int>(strata / 22) % 2 == 0 ? rgb(0x483c62) : rgb(0x41375a);
    return mix(soil, rgb(0x2b2545), clamp01(1 - (sprite.size.y - point.y) / 60) * 0.8);
}

bool covers(const Blob& blob, Vec2 point) {
    return length_squared(scaled(point - blob.centre, {1 / blob.radii.x, 1 / blob.radii.y})) < 1;
}

/// Pebbles in the soil and tufts on top, clear of the sprite's sides.
std::vector<Blob> scatter(const std::string& name, const Sprite& sprite) {
    Hash seed;
    seed.add_text(name);
    Noise noise(seed.value());
    std::vector<Blob> blobs;
    for (int i = 0; i < sprite.size.x * sprite.size.y / 800; ++i) {
        const Vec2 at{noise.between(8, sprite.size.x - 8), noise.between(8, sprite.size.y - 10)};
        const Vec2 radii = Vec2{1.4, 1} * noise.between(1.2, 3.8);
        const bool buried = depth_at(sprite, at - Vec2{7, 0}) > 22 && depth_at(sprite, at + Vec2{7, 0}) > 22;
        if (!buried) continue;
        blobs.push_back({at + Vec2{0.4, 1}, radii, rgb(0x2f2948)});
        blobs.push_back({at, radii, mix(rgb(0x5b4f7c), rgb(0x6f6496), noise.between(0, 1))});
    }
    for (int i = 0; i < sprite.size.x / 36; ++i) {
        const double x = noise.between(8, sprite.size.x - 8);
        for (const double blade : {-2.2, 0.0, 2.2}) {
            const std::optional<double> depth = depth_at(sprite, {x + blade, 0});
            if (depth)
                blobs.push_back(
                    {{x + blade, -*depth}, {0.9, noise.between(3, 6) - std::abs(blade) * 0.5}, rgb(0x8aeebd)});
        }
    }
    return blobs;
}

std::optional<Color> color_at(const Sprite& sprite, const std::vector<Blob>& blobs, Vec2 point) {
    const auto blob = std::find_if(blobs.rbegin(), blobs.rend(), [&](const Blob& b) { return covers(b, point); });
    if (blob != blobs.rend()) return blob->color;
    const std::optional<double> depth = depth_at(sprite, point);
    if (!depth || *depth < 0) return std::nullopt;
    return ground_color(sprite, point, *depth);
}

Image paint(const std::string& name, const Sprite& sprite) {
    constexpr int samples = 4;
    const std::vector<Blob> blobs = scatter(name, sprite);
    Image image(static_cast<int>(sprite.size.x) * density, static_cast<int>(sprite.size.y) * density);
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            std::array<int, 4> sum{};
            for (int i = 0; i < samples * samples; ++i) {
                const auto [row, column] = std::div(i, samples);
                const Vec2 point = Vec2{x + (column + 0.5) / samples, y + (row + 0.5) / samples} / density;
                if (const auto color = color_at(sprite, blobs, point))
                    sum = {sum[0] + color->r, sum[1] + color->g, sum[2] + color->b, sum[3] + 1};
            }
            for (std::size_t part = 0; part < 3 && sum[3] > 0; ++part)
                image.pixel(x, y)[part] = static_cast<std::uint8_t>(sum[part] / sum[3]);
            image.pixel(x, y)[3] = static_cast<std::uint8_t>(255 * sum[3] / (samples * samples));
        }
    }
    return image;
}

/// A range that fades into mist at its foot. It tiles when every second one is flipped.
Image paint_mountains() {
    Image image(768, 384);
    Noise noise(11);
    Points ridge;
    for (int x = 0; x <= image.width; x += 48)
        ridge.push_back({1.0 * x, noise.between(10, 90) + (x % 192 == 0 ? 90 : 0) + (x % 96 == 0 ? 0 : 50)});
    const Sprite range{"", {}, {ridge}};
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            const double depth = depth_at(range, {x + 0.5, y + 0.5}).value_or(0);
            const Color color = mix(rgb(0x4a4d8c), rgb(0x2b2a58), clamp01(depth / 110));
            const std::array pixel{
                color.r, color.g, color.b,
                static_cast<std::uint8_t>(255 * clamp01(depth) * clamp01((image.height - y) / 150.0))};
            std::copy(pixel.begin(), pixel.end(), image.pixel(x, y));
        }
    }
    return image;
}

/// A white ring of dashes, which a level tints and stretches to show an orbit.
Image paint_orbit() {
    constexpr int size = 1024;
    constexpr double radius = 500;
    constexpr double half_width = 1.6;
    constexpr double degrees_of_a_dash = 3;  // With its gap.
    Image image(size, size);
    for (int y = 0; y < size; ++y) {
        for (int x = 0; x < size; ++x) {
            const Vec2 from_centre = Vec2{x + 0.5, y + 0.5} - Vec2{size, size} / 2;
            const double off_dash = std::abs(std::remainder(angle_of(from_centre), degrees_of_a_dash));
            const double along = radians(degrees_of_a_dash / 3 - off_dash) * radius;
            const double across = half_width - std::abs(length(from_centre) - radius);
            const auto alpha = static_cast<std::uint8_t>(255 * clamp01(along) * clamp01(across));
            const std::array<std::uint8_t, 4> pixel{255, 255, 255, alpha};
            std::copy(pixel.begin(), pixel.end(), image.pixel(x, y));
        }
    }
    return image;
}

Result<> paint_all(const std::string& path) {
    const Result<Sprites> sprites = load_sprites(path);
    if (!sprites) return fail(sprites.error());
    for (const auto& [name, sprite] : *sprites) {
        if (Result<> saved = save_png(paint(name, sprite), sprite.image); !saved) return saved;
    }
    if (Result<> saved = save_png(paint_orbit(), paths::join(paths::parent(path), "orbit.png")); !saved) return saved;
    return save_png(paint_mountains(), paths::join(paths::parent(path), "mountains.png"));
}

}  // namespace

int main(int argc, char** argv) {
    const Result<> done = argc == 2 ? paint_all(argv[1]) : fail("Usage: apsis-paint-sprites FILE.sprites.json");
    if (!done) std::cerr << done.error().message << '\n';
    return done ? 0 : 2;
}

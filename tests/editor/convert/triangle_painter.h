#pragma once

#include <algorithm>
#include <map>

#include "apsis/batcher.h"
#include "core/image/image.h"

namespace apsis::test {

/// Paints batches as a graphics card does with no shader of the game's: corners are rounded to a 256th of a px, a
/// triangle takes the pixels whose centres it holds, and pictures are clamped, with no mipmaps.
class TrianglePainter {
public:
    /// On black. Text is left out.
    Image paint(const Batcher& batcher, Vec2 size) {
        Image image(static_cast<int>(size.x), static_cast<int>(size.y));
        for (std::size_t i = 3; i < image.rgba.size(); i += 4) image.rgba[i] = 255;
        for (const TriangleBatch& batch : batcher.batches()) {
            const Image* picture = batch.texture < 0 ? nullptr : &picture_at(std::string(batch.picture));
            for (int i = 0; i < batch.count; i += 3)
                paint_triangle(image, &batcher.vertices()[batch.first + i], picture, batch.crisp);
        }
        return image;
    }

private:
    struct Rgba {
        double r, g, b, a;
    };

    const Image& picture_at(const std::string& path) {
        if (!pictures_.contains(path)) pictures_[path] = load_image(path).value();
        return pictures_[path];
    }

    static Rgba sample(const Image& picture, double u, double v, bool crisp) {
        const auto texel = [&](double x, double y) {
            return picture.pixel(std::clamp(static_cast<int>(x), 0, picture.width - 1),
                                 std::clamp(static_cast<int>(y), 0, picture.height - 1));
        };
        const double x = crisp ? std::floor(u * picture.width) : u * picture.width - 0.5;
        const double y = crisp ? std::floor(v * picture.height) : v * picture.height - 0.5;
        const double least_x = std::floor(x);
        const double top = std::floor(y);
        const std::uint8_t* a = texel(least_x, top);
        const std::uint8_t* b = texel(least_x + 1, top);
        const std::uint8_t* c = texel(least_x, top + 1);
        const std::uint8_t* d = texel(least_x + 1, top + 1);
        const auto blend = [&](int i) {
            const double above = a[i] + (b[i] - a[i]) * (x - least_x);
            const double below = c[i] + (d[i] - c[i]) * (x - least_x);
            return (above + (below - above) * (y - top)) / 255;
        };
        return {blend(0), blend(1), blend(2), blend(3)};
    }

    /// A side of a clockwise triangle. Its value is positive at the pixels inside.
    struct Side {
        Side(const TriangleVertex& from, const TriangleVertex& to)
            : x(snapped(from.x)), y(snapped(from.y)), dx(snapped(to.x) - x), dy(snapped(to.y) - y) {}

        static double snapped(double px) { return std::round(px * 256) / 256; }
        double at(int column, int row) const { return dx * (row + 0.5 - y) - dy * (column + 0.5 - x); }
        /// A centre that lies on a top or a left side is inside.
        bool holds(double value) const { return value > 0 || (value == 0 && (dy < 0 || (dy == 0 && dx > 0))); }

        double x, y, dx, dy;
    };

    static void paint_triangle(Image& image, const TriangleVertex* corners, const Image* picture, bool crisp) {
        const TriangleVertex& a = corners[0];
        const TriangleVertex& b = corners[1];
        const TriangleVertex& c = corners[2];
        const Side facing_a(b, c);
        const Side facing_b(c, a);
        const Side facing_c(a, b);
        const auto [least_x, most_x] = std::minmax({a.x, b.x, c.x});
        const auto [top, bottom] = std::minmax({a.y, b.y, c.y});
        const int last_row = std::min(static_cast<int>(bottom), image.height - 1);
        const int last_column = std::min(static_cast<int>(most_x), image.width - 1);
        for (int row = std::max(static_cast<int>(top), 0); row <= last_row; ++row) {
            for (int column = std::max(static_cast<int>(least_x), 0); column <= last_column; ++column) {
                const double of_a = facing_a.at(column, row);
                const double of_b = facing_b.at(column, row);
                const double of_c = facing_c.at(column, row);
                if (!facing_a.holds(of_a) || !facing_b.holds(of_b) || !facing_c.holds(of_c)) continue;
                const auto between = [&](double at_a, double at_b, double at_c) {
                    return (at_a * of_a + at_b * of_b + at_c * of_c) / (of_a + of_b + of_c);
                };
                const Rgba texel = picture ? sample(*picture, between(a.u, b.u, c.u), between(a.v, b.v, c.v), crisp)
                                           : Rgba{1, 1, 1, 1};
                const double opacity = texel.a * between(a.color.a, b.color.a, c.color.a) / 255;
                const auto blend = [&](std::uint8_t& under, double over) {
                    under = static_cast<std::uint8_t>(std::lround(under + (over - under) * opacity));
                };
                std::uint8_t* pixel = image.pixel(column, row);
                blend(pixel[0], texel.r * between(a.color.r, b.color.r, c.color.r));
                blend(pixel[1], texel.g * between(a.color.g, b.color.g, c.color.g));
                blend(pixel[2], texel.b * between(a.color.b, b.color.b, c.color.b));
            }
        }
    }

    std::map<std::string, Image> pictures_;
};

}  // namespace apsis::test

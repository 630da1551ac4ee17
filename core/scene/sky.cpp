#include "core/scene/sky.h"

#include "core/base/hash.h"
#include "core/math/noise.h"
#include "core/math/segment.h"
#include "core/scene/palette.h"

namespace apsis {
namespace {

/// The view of something far behind the level: it pans by a share of the camera's pan, and does not zoom.
Camera behind(const Camera& camera, double parallax) {
    return {camera.centre * parallax, 1, camera.turn, camera.size};
}

Backdrop nebula(const Camera& camera) {
    constexpr int columns = 17;
    constexpr int rows = 11;
    const Camera far = behind(camera, 0.04);
    Backdrop backdrop{columns};
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const Vec2 share{column / (columns - 1.0), row / (rows - 1.0)};
            const Vec2 p = far.to_world(scaled(share, camera.size)) / 300;
            const double rose = std::sin(p.x * 0.9 + std::sin(p.y * 1.3) - 0.6) * std::cos(p.y * 1.1 - p.x * 0.35);
            Color color = mix(rgb(0x0e1129), rgb(0x221c42), share.y);
            color = mix(color, rgb(0x47285c), 0.3 * clamp01(rose) * clamp01(rose));
            backdrop.colors.push_back(mix(color, rgb(0x15405e), 0.3 * clamp01(-rose) * clamp01(-rose)));
        }
    }
    return backdrop;
}

void add_stars(Shapes& shapes, const Camera& camera, double parallax, double cell, double size) {
    const Camera far = behind(camera, parallax);
    const Box area = far.visible();
    const Vec2 first{std::floor(area.min.x / cell), std::floor(area.min.y / cell)};
    for (int row = 0; row < area.size().y / cell + 1; ++row) {
        for (int column = 0; column < area.size().x / cell + 1; ++column) {
            const Vec2 corner{first.x + column, first.y + row};
            Hash seed;
            for (const double part : {corner.x, corner.y, cell}) seed.add(part);
            Noise noise(seed.value());
            const Vec2 at = (corner + Vec2{noise.between(0, 1), noise.between(0, 1)}) * cell;
            const Color color =
                mix(palette::blue, palette::cream, noise.between(0.4, 1)).faded(noise.between(0.12, 0.6));
            shapes.emplace_back(Disc{camera.to_world(far.to_screen(at)), size / camera.zoom, color});
        }
    }
}

}  // namespace

Shapes draw_sky(const Camera& camera) {
    Shapes shapes{nebula(camera)};
    add_stars(shapes, camera, 0.06, 90, 0.7);
    add_stars(shapes, camera, 0.14, 170, 1.0);
    add_stars(shapes, camera, 0.26, 330, 1.5);
    return shapes;
}

}  // namespace apsis

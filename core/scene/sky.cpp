#include "core/scene/sky.h"

#include <array>

#include "core/base/hash.h"
#include "core/math/noise.h"
#include "core/scene/palette.h"

namespace apsis {
namespace {

struct StarLayer {
    double parallax;
    double spacing;  ///< In screen px. Each square of this size has one star, somewhere in it.
    double radius;   ///< In screen px.
};

/// From the far ones, which are many and small, to the near.
constexpr std::array star_layers{StarLayer{0.06, 90, 0.7}, StarLayer{0.14, 170, 1.0}, StarLayer{0.26, 330, 1.5}};

/// The view of something far behind the level: it pans by a share of the camera's pan, and does not zoom.
Camera behind(const Camera& camera, double parallax) {
    return {camera.centre * parallax, 1, camera.turn, camera.size};
}

/// From -1 to 1, in soft clouds. The waves have unrelated lengths, so that no pattern shows.
double cloudiness(Vec2 point) {
    constexpr double cloud_size = 300;  // Px to a radian.
    const Vec2 p = point / cloud_size;
    return std::sin(p.x * 0.9 + std::sin(p.y * 1.3) - 0.6) * std::cos(p.y * 1.1 - p.x * 0.35);
}

Backdrop nebula(const Camera& camera) {
    // The colours are blended between these points, and the clouds are so soft that a few will do.
    constexpr int columns = 17;
    constexpr int rows = 11;
    constexpr double parallax = 0.04;
    constexpr Color top_color = rgb(0x0e1129);
    constexpr Color bottom_color = rgb(0x221c42);
    constexpr Color rose_cloud = rgb(0x47285c);
    constexpr Color teal_cloud = rgb(0x15405e);
    constexpr double thickest_cloud = 0.3;

    const Camera far = behind(camera, parallax);
    Backdrop backdrop{columns};
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const Vec2 share{column / (columns - 1.0), row / (rows - 1.0)};
            const double cloud = cloudiness(far.to_world(scaled(share, camera.size)));
            const Color clear_sky = mix(top_color, bottom_color, share.y);
            const Color cloud_color = cloud > 0 ? rose_cloud : teal_cloud;
            backdrop.colors.push_back(mix(clear_sky, cloud_color, thickest_cloud * cloud * cloud));
        }
    }
    return backdrop;
}

void add_stars(Shapes& shapes, const Camera& camera, const StarLayer& layer) {
    const Camera far = behind(camera, layer.parallax);
    const Box area = far.visible();
    const Vec2 first{std::floor(area.min.x / layer.spacing), std::floor(area.min.y / layer.spacing)};
    for (int row = 0; row < area.size().y / layer.spacing + 1; ++row) {
        for (int column = 0; column < area.size().x / layer.spacing + 1; ++column) {
            // A square's star comes from its place alone, so it is the same whenever that is in view.
            const Vec2 square{first.x + column, first.y + row};
            Hash seed;
            for (const double part : {square.x, square.y, layer.spacing}) seed.add(part);
            Noise noise(seed.value());
            const double across = noise.between(0, 1);
            const double down = noise.between(0, 1);
            const double warmth = noise.between(0.4, 1);
            const double opacity = noise.between(0.12, 0.6);

            const Vec2 on_screen = far.to_screen((square + Vec2{across, down}) * layer.spacing);
            const Color color = mix(palette::blue, palette::cream, warmth).faded(opacity);
            shapes.emplace_back(Disc{camera.to_world(on_screen), layer.radius / camera.zoom, color});
        }
    }
}

}  // namespace

Shapes draw_sky(const Camera& camera) {
    Shapes shapes{nebula(camera)};
    for (const StarLayer& layer : star_layers) add_stars(shapes, camera, layer);
    return shapes;
}

}  // namespace apsis

#include "core/scene/gravity_overlay.h"

#include <algorithm>

#include "core/scene/palette.h"

namespace apsis {

Shapes draw_gravity(const GravityField& field, const SourcesOff& off, const Camera& camera, double spacing,
                    const Frames& frames) {
    constexpr double usual_strength = 1500;  // px/s²
    // Cells grow by half octaves, so that arrows stay put over a range of zooms.
    const double cell = std::exp2(std::round(2 * std::log2(spacing / camera.zoom)) / 2);
    const Box area = camera.visible();
    const Vec2 first{std::floor(area.min.x / cell), std::floor(area.min.y / cell)};
    Shapes shapes;
    for (int row = 0; row < area.size().y / cell + 1; ++row) {
        for (int column = 0; column < area.size().x / cell + 1; ++column) {
            const Vec2 at = (first + Vec2{column + 0.5, row + 0.5}) * cell;
            const GravitySample sample = field.at(at, off, no_source, frames);
            if (sample.source == no_source) continue;
            const Entity* source = field.entity_of(sample.source);
            const double share = std::clamp(std::sqrt(length(sample.pull) / usual_strength), 0.0, 1.3);
            const Color color =
                source ? color_of(*source).faded(0.3 + 0.33 * share) : palette::uniform_gravity.faded(0.26);
            const double size = (0.14 + 0.22 * share) * spacing / camera.zoom;
            const Vec2 half = normalized(sample.pull) * (size / 2);
            add_arrow(shapes, at - half, at + half, size * 0.3, {color, 0, 1.2});
        }
    }
    return shapes;
}

}  // namespace apsis

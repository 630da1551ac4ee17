#include "editor/convert/pictures/level_picture.h"

#include <fmt/core.h>
#include "core/analysis/run.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/level/geometry.h"
#include "core/level/level_bounds.h"
#include "core/scene/gravity_overlay.h"
#include "core/scene/palette.h"
#include "core/scene/sky.h"
#include "core/scene/stage.h"
#include "editor/convert/pictures/raster.h"
#include "editor/convert/pictures/svg.h"
#include "editor/convert/used_files.h"

namespace apsis {
namespace {

/// Round the level, in its px.
constexpr double picture_margin = 48;
// In px. With no scale asked for, a picture stays within what viewers open with ease. Rounding up adds one to a side.
constexpr double usual_longest_side = 8191;
constexpr double usual_most_pixels = 32e6;
/// A quarter of a gigabyte, of which drawing holds two copies.
constexpr double most_pixels = 64e6;

/// In the picture's px. The gravity's arrows are never closer, and a huge picture has only so many across.
constexpr double least_arrow_spacing = 44;
constexpr double most_arrows_across = 120;

Camera picture_camera(Box area, std::optional<double> scale, const Trail& route = {}) {
    area.add(Box::of(route.positions));
    area = area.grown(picture_margin);
    const Vec2 size = area.size();
    const double zoom = scale.value_or(std::min({1.0, usual_longest_side / size.x, usual_longest_side / size.y,
                                                 std::sqrt(usual_most_pixels / (size.x * size.y))}));
    // The corner lies on a whole pixel, so that tiles keep their sharp edges.
    const Vec2 corner{std::floor(area.min.x * zoom), std::floor(area.min.y * zoom)};
    const Vec2 pixels{std::ceil(size.x * zoom), std::ceil(size.y * zoom)};
    return {(corner + pixels / 2) / zoom, zoom, {1, 0}, pixels};
}

Shapes route_shapes(const Trail& route, double pixel) {
    // A light line on a dark one shows against anything.
    const Pen shadow{.color = palette::night.faded(0.6), .pixels = 4.5};
    const Pen line{.color = palette::cream, .pixels = 2};
    const double mark_radius = 4 * pixel;
    Shapes shapes{Line{route.positions, shadow}, Line{route.positions, line}};
    for (const Trail::Mark& mark : route.marks) {
        if (mark.type == EventType::jumped) shapes.emplace_back(Disc{mark.at, mark_radius, palette::blue});
        if (mark.type == EventType::died) shapes.emplace_back(Disc{mark.at, mark_radius, palette::coral});
    }
    return shapes;
}

}  // namespace

Vec2 picture_size(const Box& shown, std::optional<double> scale) {
    return picture_camera(shown, scale).size;
}

Trail trail_of(const Level& level, const Replay& replay) {
    Trail trail;
    run_replay(CompiledLevel(level), replay, std::min(replay.ticks(), Replay::an_hour),
               [&](const State& state) { trail.add(state); });
    return trail;
}

Result<> export_picture(const Level& level, const std::string& path, const PictureOptions& options,
                        const Names& sources) {
    Result<> replaceable = UsedFiles(level, sources).check_replaceable(path);
    if (!replaceable) return replaceable;
    const Camera camera = picture_camera(shown_bounds(level), options.scale, options.route);
    const bool fits =
        std::max(camera.size.x, camera.size.y) <= limits::image_side && camera.size.x * camera.size.y <= most_pixels;
    if (!fits)
        return fail(fmt::format(
            "At that scale the picture would be {} × {} px, past the limit of 16,384 a side and 64 million in all.",
            number_text(camera.size.x), number_text(camera.size.y)));
    Scene scene;
    scene.add(draw_sky(camera));
    const double arrow_spacing = std::max(least_arrow_spacing, length(camera.size) / most_arrows_across);
    if (options.gravity) scene.add(draw_gravity(GravityField(level), {}, camera, arrow_spacing));
    Stage stage;
    stage.show(level);
    stage.draw(scene, camera.visible());
    if (options.wires) stage.draw_wires(scene, camera.visible());
    if (!options.route.positions.empty()) scene.add(route_shapes(options.route, 1 / camera.zoom));
    return options.as_svg ? files::write(path, svg_of(scene, camera, level.settings().name))
                          : save_png(rasterized(scene, camera), path);
}

}  // namespace apsis

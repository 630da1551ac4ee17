#include "editor/convert/pictures/level_picture.h"

#include <fmt/core.h>
#include "core/analysis/run.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/level/geometry.h"
#include "core/scene/gravity_overlay.h"
#include "core/scene/palette.h"
#include "core/scene/sky.h"
#include "core/scene/stage.h"
#include "editor/convert/pictures/raster.h"
#include "editor/convert/pictures/svg.h"

namespace apsis {
namespace {

Camera picture_camera(Box area, std::optional<double> scale, const Trail& route = {}) {
    area.add(Box::of(route.positions));
    area = area.grown(48);
    const Vec2 size = area.size();
    const double zoom =
        scale.value_or(std::min({1.0, 8191 / size.x, 8191 / size.y, std::sqrt(32e6 / (size.x * size.y))}));
    // The corner lies on a whole pixel, so that tiles keep their sharp edges.
    const Vec2 corner{std::floor(area.min.x * zoom), std::floor(area.min.y * zoom)};
    const Vec2 pixels{std::ceil(size.x * zoom), std::ceil(size.y * zoom)};
    return {(corner + pixels / 2) / zoom, zoom, {1, 0}, pixels};
}

Shapes route_shapes(const Trail& route, double pixel) {
    Shapes shapes{Line{route.positions, {palette::night.faded(0.6), 0, 4.5}},
                  Line{route.positions, {palette::cream, 0, 2}}};
    for (const Trail::Mark& mark : route.marks) {
        if (mark.type == EventType::jumped || mark.type == EventType::died)
            shapes.emplace_back(
                Disc{mark.at, 4 * pixel, mark.type == EventType::died ? palette::coral : palette::blue});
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

Result<> export_picture(const Level& level, const std::string& path, const PictureOptions& options) {
    const Camera camera = picture_camera(shown_bounds(level), options.scale, options.route);
    if (std::max(camera.size.x, camera.size.y) > limits::image_side || !(camera.size.x * camera.size.y <= 64e6))
        return fail(fmt::format(
            "At that scale the picture would be {} × {} px, past the limit of 16,384 a side and 64 million in all.",
            number_text(camera.size.x), number_text(camera.size.y)));
    Scene scene;
    scene.add(draw_sky(camera));
    if (options.gravity)
        scene.add(draw_gravity(GravityField(level), {}, camera, std::max(44.0, length(camera.size) / 120)));
    Stage stage;
    stage.show(level);
    stage.draw(scene, camera.visible());
    if (options.wires) stage.draw_wires(scene, camera.visible());
    if (!options.route.positions.empty()) scene.add(route_shapes(options.route, 1 / camera.zoom));
    return options.as_svg ? files::write(path, svg_of(scene, camera, level.settings().name))
                          : save_png(rasterized(scene, camera), path);
}

}  // namespace apsis

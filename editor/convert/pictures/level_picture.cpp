#include "editor/convert/pictures/level_picture.h"

#include "core/analysis/posed_trail.h"
#include "core/analysis/run.h"
#include "core/base/files.h"
#include "core/level/geometry.h"
#include "core/level/level_bounds.h"
#include "core/scene/art/backdrop.h"
#include "core/scene/casing.h"
#include "core/scene/gravity_overlay.h"
#include "core/scene/motion_painter.h"
#include "core/scene/palette.h"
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

Shapes route_shapes(const Trail& route, const FramePoses& poses, double pixel) {
    // A light line on a dark one shows against anything.
    const Pen shadow{.color = palette::night.faded(0.6), .pixels = 4.5};
    const Pen line{.color = palette::cream, .pixels = 2};
    const double mark_radius = 4 * pixel;
    const Pen handover_line{.color = palette::cream.faded(0.4), .pixels = 1, .dash = 3};
    const PosedTrail posed = route.rides.empty() ? PosedTrail{{route.positions}} : posed_trail(route, poses, 0);
    Shapes shapes;
    for (const Segment& handover : posed.handovers) shapes.emplace_back(Line{{handover.a, handover.b}, handover_line});
    for (const Pen& pen : {shadow, line}) {
        for (const Points& stretch : posed.stretches) shapes.emplace_back(Line{stretch, pen});
    }
    for (const Trail::Mark& mark : route.marks) {
        const Vec2 at = poses.place_of(mark);
        if (mark.type == EventType::jumped) shapes.emplace_back(Disc{at, mark_radius, palette::blue});
        if (mark.type == EventType::died) shapes.emplace_back(Disc{at, mark_radius, palette::coral});
    }
    return shapes;
}

Shapes course_shapes(const Level& level, const FrameTree& tree, const Carriers& carriers, const Camera& camera) {
    if (tree.empty()) return {};
    const Family family(level);
    MotionPainter painter(carriers, camera.visible(), 1 / camera.zoom);
    for (const Frame& frame : tree.frames()) {
        if (frame.sort == Frame::Sort::mover) painter.draw_mover(*frame.entity, frame.timetable, family, false);
    }
    return painter.take_shapes();
}

Scene picture_scene(const Level& level, const Camera& camera, const PictureOptions& options,
                    const WorkProgress& progress) {
    const Forecast forecast(level, options.wired_things);
    const Level posed = forecast.posed(options.seconds);
    const Carriers carriers(forecast, options.seconds);
    const auto travel = [&](const Entity& seen) { return carriers.travel_of(*level.entities().find(seen.key())); };

    Stage stage;
    stage.show(posed);
    progress.reach(0.5);
    stage.set_clock(options.seconds);
    Scene scene;
    scene.add(draw_backdrop(level, stage.pictures(), camera));
    const double arrow_spacing = std::max(least_arrow_spacing, length(camera.size) / most_arrows_across);
    Scene arrows;
    if (options.gravity)
        arrows.add(readable_arrows(level.settings(), draw_gravity(GravityField(posed), {}, camera, arrow_spacing)));
    stage.draw(scene, camera.visible(), nullptr, travel, arrows);
    const std::size_t first_guide = scene.parts.size();
    scene.add(course_shapes(level, forecast.tree(), carriers, camera));
    if (options.wires) stage.draw_wires(scene, camera.visible());
    case_parts(scene, first_guide, level.settings());
    if (!options.route.positions.empty())
        scene.add(route_shapes(options.route, {forecast.tree(), forecast.shifts_at(options.seconds)}, 1 / camera.zoom));
    return scene;
}

Result<std::string> checked_svg_of(const Scene& scene, const Camera& camera, std::string_view title,
                                   const WorkProgress& progress) {
    PictureFaults faults;
    std::string svg = svg_of(scene, camera, title, &faults, progress);
    return refuse_unforeseen(faults).map([&] { return std::move(svg); });
}

}  // namespace

Vec2 picture_size(const Box& shown, std::optional<double> scale) {
    return picture_camera(shown, scale).size;
}

Trail trail_of(const Level& level, const Replay& replay) {
    return trail_of(CompiledLevel(level), replay);
}

Trail trail_of(const CompiledLevel& compiled, const Replay& replay) {
    Trail trail;
    run_replay(compiled, replay, std::min(replay.ticks(), Replay::an_hour),
               [&](const State& state) { trail.add(level_in(compiled, state), state); });
    return trail;
}

Result<> export_picture(const Level& level, const std::string& path, const PictureOptions& options,
                        const Names& sources, const WorkProgress& progress) {
    constexpr double staged = 0.15;  // Of the time, roughly.
    progress.reach(0.0);
    Result<> replaceable = UsedFiles(level, sources).check_replaceable(path);
    if (!replaceable) return replaceable;
    const Camera camera = picture_camera(shown_bounds(level), options.scale, options.route);
    Result<> fits = check_exported_size(camera.size);
    if (!fits) return fits;
    const Scene scene = picture_scene(level, camera, options, progress.between(0, staged));
    const WorkProgress drawing = progress.between(staged, 1);
    const Result<std::string> bytes =
        options.as_svg ? checked_svg_of(scene, camera, level.settings().name, drawing) : png_of(scene, camera, drawing);
    if (!bytes) return fail(bytes.error());
    progress.reach(1.0);
    return files::write(path, *bytes);
}

}  // namespace apsis

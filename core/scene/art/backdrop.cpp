#include "core/scene/art/backdrop.h"

#include <algorithm>

#include "core/level/art/level_art.h"
#include "core/level/colors.h"
#include "core/scene/art/film.h"
#include "core/scene/sky.h"

namespace apsis {
namespace {

/// In screen px: how far a shape reaches past the view, or under its neighbour, so that no seam shows.
constexpr double backdrop_overlap = 2;

/// A box of the screen, as it lies in the world.
TurnedBox box_on_screen(const Camera& camera, const Box& box) {
    return {{camera.to_world(box.centre()), camera.turn}, box.size() / (2 * camera.zoom)};
}

/// It is made of boxes, which every renderer has: one for each step that the colour takes, up to a limit.
void add_sky_bands(Shapes& shapes, Color top, Color bottom, const Camera& camera) {
    constexpr int most_bands = 128;  // Each is then within two 255ths of the next.
    const int steps = std::max({std::abs(top.r - bottom.r), std::abs(top.g - bottom.g), std::abs(top.b - bottom.b)});
    const int bands = std::min(steps + 1, most_bands);
    const double height = camera.size.y / bands;
    for (int i = 0; i < bands; ++i) {
        Box band{{-backdrop_overlap, height * i},
                 {camera.size.x + backdrop_overlap, height * (i + 1) + backdrop_overlap}};
        if (i == 0) band.min.y -= backdrop_overlap;
        const Color color = i == 0 ? top : mix(top, bottom, i / (bands - 1.0));
        shapes.emplace_back(RoundBox{box_on_screen(camera, band), 0, color});
    }
}

/// The view in which a far picture is laid out, with its middle at the origin. It is upright on screen, and stops
/// zooming out once it holds a usual window's worth, so that the picture still fills a view of a whole level.
Camera far_view(const Camera& camera) {
    constexpr Vec2 usual_view{1280, 720};  // In px of the level.
    const double least_zoom = std::min(camera.size.x / usual_view.x, camera.size.y / usual_view.y);
    return {{}, std::max(camera.zoom, least_zoom), {1, 0}, camera.size};
}

/// Where one picture lies, and the view in which it does.
struct BackdropPlace {
    Camera view;
    Vec2 centre;
};

BackdropPlace place_of_picture(const BackdropPicture& picture, const Camera& camera, Vec2 origin, Vec2 drift,
                               const ArtOptions& options) {
    const bool is_fixed_to_level = picture.parallax == Vec2{1, 1};
    if (is_fixed_to_level) return {camera, origin + picture.offset};
    const Camera view = far_view(camera);
    Vec2 passed = scaled(camera.centre - origin + drift, picture.parallax) * (camera.zoom / view.zoom);
    if (const double step = options.camera_snap.value_or(0); step > 0)
        passed = Vec2{std::round(passed.x / step), std::round(passed.y / step)} * step;
    return {view, picture.offset - passed};
}

void add_backdrop_picture(Shapes& shapes, const BackdropPicture& picture, const Still& still,
                          const BackdropPlace& place, const Camera& camera, bool crisp) {
    const Camera& view = place.view;
    const Vec2 size = still.region.size() * picture.scale;
    const bool is_seen = std::min(size.x, size.y) * view.zoom >= 1;
    if (!is_seen) return;
    const auto in_world = [&](const Box& box) {
        const Vec2 turn = rotated(unrotated({1, 0}, view.turn), camera.turn);
        return TurnedBox{{camera.to_world(view.to_screen(box.centre())), turn},
                         box.size() * (view.zoom / camera.zoom / 2)};
    };

    // The frame is that of the copy that is nearest to the view's middle.
    const double overlap = backdrop_overlap / view.zoom;
    const Box seen = view.visible().grown(overlap);
    Vec2 centre = place.centre;
    if (picture.repeats_across) centre.x = view.centre.x + std::remainder(centre.x - view.centre.x, size.x);
    if (picture.repeats_down) centre.y = view.centre.y + std::remainder(centre.y - view.centre.y, size.y);
    const Box frame{centre - size / 2, centre + size / 2};
    Box covered{seen.nearest(frame.min), seen.nearest(frame.max)};
    if (picture.repeats_across) covered = {{seen.min.x, covered.min.y}, {seen.max.x, covered.max.y}};
    if (picture.repeats_down) covered = {{covered.min.x, seen.min.y}, {covered.max.x, seen.max.y}};
    if (covered.size().x <= 0) return;

    const double opacity = std::clamp(picture.opacity, 0.0, 1.0);
    const std::optional<Color> below = parse_color(picture.below);
    if (below && covered.max.y < seen.max.y) {
        // What is see-through would show twice where the two overlap.
        const double top = covered.max.y - (opacity == 1 ? overlap : 0);
        shapes.emplace_back(
            RoundBox{in_world({{covered.min.x, top}, {covered.max.x, seen.max.y}}), 0, below->faded(opacity)});
    }
    if (covered.size().y <= 0) return;
    Picture shape{.path = still.path,
                  .frame = in_world(frame),
                  .tint = palette::untinted.faded(opacity),
                  .crisp = crisp,
                  .repeats_x = picture.repeats_across,
                  .repeats_y = picture.repeats_down};
    if (shape.repeats_x || shape.repeats_y)
        shape.outline = std::make_shared<const PointLists>(1, in_world(covered).outline());
    shapes.emplace_back(std::move(shape));
}

}  // namespace

std::optional<Color> own_sky_color(const Settings& settings) {
    const std::optional<BackdropArt>& backdrop = art_of(settings).backdrop;
    return backdrop ? parse_color(backdrop->sky) : std::nullopt;
}

bool has_own_sky(const Settings& settings) {
    return own_sky_color(settings).has_value();
}

Vec2 backdrop_origin(const Level& level) {
    const Entity* spawn = level.entities().first_of(kinds_of<Spawn>);
    return spawn ? spawn->position : Vec2{};
}

Shapes draw_own_backdrop(const Level& level, const PicturesOnDisk& pictures, const Camera& camera, Vec2 drift) {
    const Settings& settings = level.settings();
    const std::optional<BackdropArt>& backdrop = art_of(settings).backdrop;
    if (!backdrop) return {};
    Shapes shapes;
    if (const std::optional<Color> sky = parse_color(backdrop->sky))
        add_sky_bands(shapes, *sky, parse_color(backdrop->horizon).value_or(*sky), camera);

    const ArtOptions& options = art_options_of(settings);
    const Vec2 origin = backdrop_origin(level);
    const std::size_t count = std::min(backdrop->pictures.size(), BackdropArt::most_pictures);
    for (const BackdropPicture& picture : std::span(backdrop->pictures).first(count)) {
        const std::optional<Still> still = still_of(picture.image, std::nullopt, settings, pictures);
        if (!still) continue;
        add_backdrop_picture(shapes, picture, *still, place_of_picture(picture, camera, origin, drift, options), camera,
                             options.pixel_art);
    }
    return shapes;
}

void gather_backdrop(PartGatherer& gatherer, const Level& level, const PicturesOnDisk& pictures, const Camera& camera,
                     Vec2 drift) {
    if (!has_own_sky(level.settings())) gatherer.add(draw_sky(camera));
    gatherer.credit({PartRole::sky});
    gatherer.add(draw_own_backdrop(level, pictures, camera, drift));
    gatherer.credit({PartRole::backdrop});
}

Shapes draw_backdrop(const Level& level, const PicturesOnDisk& pictures, const Camera& camera, Vec2 drift) {
    Scene unused;
    PartGatherer gatherer(unused, nullptr);
    gather_backdrop(gatherer, level, pictures, camera, drift);
    return std::move(gatherer.shapes());
}

}  // namespace apsis

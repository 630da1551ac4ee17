#include "core/scene/surface_looks.h"

#include <algorithm>

#include "core/level/ground_traits.h"
#include "core/math/offset.h"
#include "core/scene/palette.h"

namespace apsis {
namespace {

void draw_ice(Shapes& shapes, const Rim& rim, double depth) {
    constexpr double glint_spacing = 34;  // px
    const double width = std::min(depth * 0.6, 5.0);
    const double glint = std::min(depth - width, 8.0) * 0.7;
    draw_band(shapes, rim, width, palette::ice);
    for (const Pose& place : places_along(rim, glint_spacing)) {
        const Pen pen{palette::white.faded(0.75), 1.4};
        const Vec2 top{glint / 2, width + 1.5};
        const Vec2 slant{-glint, glint};
        shapes.emplace_back(Line{place.to_world({top, top + slant}), pen});
        shapes.emplace_back(Line{place.to_world({top + Vec2{4.5, 0}, top + Vec2{4.5, 0} + slant / 2}), pen});
    }
}

/// Chevrons that point the way that it carries, and go at its speed.
void draw_belt(Shapes& shapes, const Rim& rim, double depth, const Surface& surface, const Condition& condition) {
    constexpr double chevron_spacing = 16;  // px
    // In px/s. Past a third of a spacing in a frame, the chevrons would seem to stand still or to go backward.
    constexpr double fastest_shown = 300;
    const double width = std::min(depth, 10.0);
    const double reach = width * 0.27;
    const double tip = std::copysign(reach, surface.conveyor);
    const double moved = std::clamp(surface.conveyor, -fastest_shown, fastest_shown) * condition.seconds;
    const Pen pen{is_slippery(surface) ? palette::ice : palette::gold, width * 0.2, 0.3};
    const Box seen = condition.area.grown(chevron_spacing);
    draw_band(shapes, rim, width, rgb(0x4a5170));
    for (const Pose& place : places_along(rim, chevron_spacing, moved)) {
        if (!seen.contains(place.position)) continue;
        const double middle = width / 2;
        shapes.emplace_back(
            Line{place.to_world({{-tip / 2, middle - reach}, {tip / 2, middle}, {-tip / 2, middle + reach}}), pen});
    }
}

/// Low teeth, so that what kills is hardly smaller than it looks.
void draw_teeth(Shapes& shapes, const Rim& rim) {
    constexpr double spacing = 10.5;  // px, so that three fit a usual tile.
    constexpr double height = 7;
    for (const Pose& place : places_along(rim, spacing))
        add_polygon(shapes, place.to_world({{-spacing / 2, 1}, {0, -height}, {spacing / 2, 1}}), palette::coral);
}

/// They grow as the ledge is about to go.
void draw_cracks(Shapes& shapes, const Rim& rim, double depth, double cracked) {
    constexpr double spacing = 30;  // px
    const double reach = std::min(depth, 12.0) * (1.1 + 0.5 * cracked);
    const Pen pen{palette::night.faded(0.9), 1.4 + 1.6 * cracked};
    double lean = 1;
    for (const Pose& place : places_along(rim, spacing)) {
        // Each lies a little before its place, so that those of a thin ledge's top and bottom do not meet.
        const double x = -spacing / 5;
        const Points crack{{x, 0.7}, {x + lean * 2.5, reach * 0.35}, {x - lean * 1.5, reach * 0.65}, {x + lean, reach}};
        shapes.emplace_back(Line{place.to_world(crack), pen});
        lean = -lean;
    }
}

/// Where play has moved them to.
GroundRims rims_now(const Subject& subject) {
    GroundRims ground = rims_of(subject.entity, subject.settings);
    for (Rim& rim : ground.rims) rim.points = Pose{subject.condition.offset}.to_world(std::move(rim.points));
    return ground;
}

}  // namespace

void draw_band(Shapes& shapes, const Rim& rim, double width, Color color) {
    const Points middle = shifted_right(rim.points, rim.closed, width / 2);
    if (middle.size() != 2) {
        shapes.emplace_back(Line{middle, {color, width}, rim.closed});
        return;
    }
    // A line's round ends would lie over the next tile's marks.
    const Pose pose{lerp(middle[0], middle[1], 0.5), normalized(middle[1] - middle[0])};
    shapes.emplace_back(RoundBox{{pose, {distance(middle[0], middle[1]) / 2, width / 2}}, 0, color});
}

void draw_surface(Shapes& shapes, const Rim& rim, double depth, const Surface& surface, const Condition& condition) {
    if (surface.conveyor != 0) {
        draw_belt(shapes, rim, depth, surface, condition);
    } else if (surface.deadly) {
        draw_band(shapes, rim, std::min(depth, 3.0), palette::coral);
    } else if (is_slippery(surface)) {
        draw_ice(shapes, rim, depth);
    }
    if (surface.deadly) draw_teeth(shapes, rim);
}

void draw_ground_marks(Shapes& shapes, const Subject& subject, std::string_view style) {
    const Surface* surface = surface_of(subject.entity);
    if (!surface || (surface->is_plain() && !crumbles(subject.entity))) return;
    const GroundRims ground = rims_now(subject);
    Surface untold = *surface;
    if (style == "ice") untold.grip = Surface{}.grip;
    if (style == "deadly") untold.deadly = false;
    const bool has_cracks = crumbles(subject.entity) && (style != "crumbling" || subject.condition.cracked > 0);
    for (const Rim& rim : ground.rims) {
        draw_surface(shapes, rim, ground.depth, untold, subject.condition);
        if (has_cracks) draw_cracks(shapes, rim, ground.depth, subject.condition.cracked);
    }
}

void draw_absent_ledge(Shapes& shapes, const Subject& subject) {
    for (Rim& rim : rims_now(subject).rims)
        shapes.emplace_back(Line{std::move(rim.points), {color_of(subject.entity).faded(0.45), 0, 1.3, 4}, rim.closed});
}

}  // namespace apsis

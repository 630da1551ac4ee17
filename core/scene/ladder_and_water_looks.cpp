#include <algorithm>

#include "core/level/geometry.h"
#include "core/math/ellipse.h"
#include "core/math/offset.h"
#include "core/scene/look_table.h"
#include "core/scene/palette.h"
#include "core/scene/rims.h"
#include "core/scene/situation.h"

namespace apsis {
namespace {

void draw_ladder(Shapes& shapes, const Subject& subject) {
    draw_ladder_in(shapes, upright_box_of(subject.entity, subject.condition.situation), color_of(subject.entity));
}

/// A bright line, with light under it that drifts.
void draw_water_surface(Shapes& shapes, const Rim& surface, double depth, const Subject& subject) {
    constexpr double glint_spacing = 56;  // px
    constexpr double drift_speed = 9;     // px/s
    const Color light = mix(color_of(subject.entity), palette::white, 0.55);
    const double below = std::min(depth / 2, 8.0);
    shapes.emplace_back(Line{shifted_right(surface.points, surface.closed, 1), {light, 2, 0.5}, surface.closed});
    const Box seen = subject.condition.area.grown(glint_spacing);
    for (const Pose& place : places_along(surface, glint_spacing, drift_speed * subject.condition.seconds)) {
        // They shrink to nothing at the ends of a pool, so that none sticks out of it.
        const double to_end =
            std::min(distance(place.position, surface.points.front()), distance(place.position, surface.points.back()));
        const double half = surface.closed ? 7 : std::min(to_end, 7.0);
        if (seen.contains(place.position))
            shapes.emplace_back(Line{place.to_world({{-half, below}, {half, below}}), {light.faded(0.35), 1.5}});
    }
}

void draw_water(Shapes& shapes, const Subject& subject) {
    const TurnedBox box = upright_box_of(subject.entity, subject.condition.situation);
    const Color body = color_of(subject.entity).faded(0.34);
    const double depth = std::min(box.half.x, box.half.y);
    if (subject.entity.as<Water>()->round) {
        const Points shore = ellipse_in(box);
        shapes.push_back(box.half.x == box.half.y ? Shape(Disc{box.pose.position, depth, body})
                                                  : Shape(filled({shore}, body)));
        return draw_water_surface(shapes, {shore, true}, depth, subject);
    }
    const auto corners = box.corners();
    shapes.emplace_back(RoundBox{box, 0, body});
    draw_water_surface(shapes, {{corners[0], corners[1]}}, depth, subject);
}

}  // namespace

void draw_ladder_in(Shapes& shapes, const TurnedBox& box, Color color) {
    constexpr double rung_spacing = 11;  // px, so that three fit a usual tile.
    const double rail = std::min(box.half.x / 4, 3.0);
    const double side = std::max(box.half.x * 0.8 - rail / 2, 0.0);
    const Rim middle{box.pose.to_world({{0, -box.half.y}, {0, box.half.y}})};
    for (const Pose& place : places_along(middle, rung_spacing))
        shapes.emplace_back(
            RoundBox{{place, {rail * 0.4, side}}, 0, mix(color, palette::night.faded(color.a / 255.0), 0.2)});
    for (const double x : {-side, side})
        shapes.emplace_back(
            RoundBox{{{box.pose.to_world(Vec2{x, 0}), box.pose.turn}, {rail / 2, box.half.y}}, 0, color});
}

void add_ladder_and_water_looks(LookTable& looks) {
    looks.set<Ladder>(draw_ladder);
    looks.set<Water>(draw_water);
}

}  // namespace apsis
